"""The rows that add up: the bonuses, and each section's total."""

from collections.abc import Callable

from game.engine.card import Card
from game.engine.rules import Rules
from game.engine.state import State
from game.ui.actions.board import BONUS, Explain
from game.ui.board.view import SumRow
from game.ui.text.names import all_alike_name
from game.ui.text.words import _, cached_per_language, ngettext, number
from game.ui.widgets.markup import NOTHING, Attribute, Html, button, h, join, unseen


@cached_per_language(8)
def upper_rows(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """How far each column has got towards its bonus, and the section's total."""
    rules = cards[0].rules
    pays = ngettext("{n} point", "{n} points", rules.upper_bonus)
    words = h("span", h("b", _("Bonus")), " ", h("small", pays))
    name = button(".box-name", Explain(BONUS), words, tabindex=-1)
    return join(
        _row("bonus", name, looks, [_ways_to_bonus(*each) for each in enumerate(cards)]),
        _total_row(cards, looks, lambda column: column.upper + column.upper_bonus),
    )


@cached_per_language(8)
def lower_rows(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """The bonus for extra Yahtzees, and the section's total.

    Rules without that bonus keep its row, out of sight, for programs that read its zero.
    """
    rules = cards[0].rules
    words = h("b", _("{all_alike} bonus", all_alike=all_alike_name(rules)))
    explain = Explain(rules.boxes[rules.all_alike_boxes[0]].id)
    name = button(".box-name", explain, words, tabindex=-1)
    extras = [
        [h("span", _earned(points) or _not_yet(), **_hook("yahtzee-bonus", seat, points))]
        for seat, points in enumerate([card.extra_bonus for card in cards])
    ]
    return join(
        _row("extras", name, looks, extras, len(rules.columns), hidden=not rules.extra_bonus),
        _total_row(cards, looks, lambda column: column.total - column.upper - column.upper_bonus),
    )


def saved_row(state: State, looks: tuple[str, ...]) -> Html:
    """Each player's saved rolls. The mover's are used once the turn's own have been."""
    saved = [card.saved for card in state.cards]
    saved[state.seat] = min(saved[state.seat], state.rolls_left)
    return _row("saved", h("b", _("Saved rolls")), looks, [[h("b", each)] for each in saved])


def last_row(row: SumRow | None, rules: Rules, looks: tuple[str, ...]) -> Html:
    """The scene's own row, if it has one."""
    if not row:
        return NOTHING
    label = h("span", h("b", row.name), " ", h("small", row.note))
    cells = [[h("b", number(total))] for total in row.sums]
    return _row("evening", label, looks, cells, len(rules.columns))


def _ways_to_bonus(seat: int, card: Card) -> list[Html]:
    """A program reads one figure for all of a card's columns."""
    hooks = _hook("upper", seat, card.upper), _hook("upper-bonus", seat, card.upper_bonus)
    if len(card.rules.columns) == 1:
        return [_way_to_bonus(card, *hooks)]
    first, *others = (_way_to_bonus(column, {}, {}) for column in card.columns)
    return [join(first, (h("span", hidden=True, **hook) for hook in hooks)), *others]


def _way_to_bonus(
    card: Card, upper_hook: dict[str, Attribute], bonus_hook: dict[str, Attribute]
) -> Html:
    target = card.rules.upper_target
    bar = h("progress", max=target, value=min(card.upper, target), aria_hidden=True)
    return join(
        h("span.so-far", h("b", card.upper), h("small", f"\u00a0/\u00a0{target}"), **upper_hook),
        NOTHING if card.upper_bonus else bar,
        " ",
        h("span", _earned(card.upper_bonus), **bonus_hook),
    )


def _total_row(
    cards: tuple[Card, ...], looks: tuple[str, ...], total: Callable[[Card], int]
) -> Html:
    """A column's total is multiplied. With one column, the extra bonus is in it too."""
    rules = cards[0].rules
    cells = [
        [
            h("b", total(column) * rules.times[first])
            for first, column in zip(rules.columns, card.columns, strict=True)
        ]
        for card in cards
    ]
    return _row("section-total", h("b", _("Total")), looks, cells)


def _earned(points: int) -> Html:
    return h("b.earned", number(points, signed=True)) if points else NOTHING


def _hook(kind: str, seat: int, points: int) -> dict[str, Attribute]:
    return {"data_seat": seat, "data_total": kind, "data_points": points}


def _row(
    kind: str,
    label: Html,
    looks: tuple[str, ...],
    seats: list[list[Html]],
    span: int = 1,
    *,
    hidden: bool = False,
) -> Html:
    """Each of the `seats` has its cells, which `span` so many columns."""
    sums = (
        h(f"td.seat{look}", cell, role="cell", colspan=span if span > 1 else None)
        for look, cells in zip(looks, seats, strict=True)
        for cell in cells
    )
    head = h("th.label", label, scope="row", role="rowheader")
    return h(f"tr.sum.{kind}", head, sums, role="row", hidden=hidden)


def _not_yet() -> Html:
    return join(h("span", "–", aria_hidden=True), unseen(_("not yet")))

"""The rows that add up: the bonuses, and each section's total."""

from game.engine.card import Card
from game.ui.actions.board import BONUS, Explain
from game.ui.board.view import SumRow
from game.ui.text.names import five_alike_name
from game.ui.text.words import _, cached_per_language, ngettext, number
from game.ui.widgets.markup import NOTHING, Html, button, h, join, unseen


@cached_per_language(8)
def upper_rows(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """How far each player has got towards the bonus, and the section's total."""
    rules = cards[0].rules
    pays = ngettext("{n} point", "{n} points", rules.upper_bonus)
    words = h("span", h("b", _("Bonus")), " ", h("small", pays))
    name = button(".box-name", Explain(BONUS), words, tabindex=-1)
    return join(
        _row("bonus", name, looks, [_way_to_bonus(*each) for each in enumerate(cards)]),
        _total_row(looks, [card.upper + card.upper_bonus for card in cards]),
    )


@cached_per_language(8)
def lower_rows(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """The bonus for extra Yahtzees, and the section's total.

    Rules without that bonus keep its row, out of sight, for programs that read its zero.
    """
    rules = cards[0].rules
    words = h("b", _("{five_alike} bonus", five_alike=five_alike_name(rules)))
    name = button(".box-name", Explain(rules.boxes[rules.five_alike_box].id), words, tabindex=-1)
    extras = [
        _figure("yahtzee-bonus", seat, card.extra_bonus, _earned(card.extra_bonus) or _not_yet())
        for seat, card in enumerate(cards)
    ]
    return join(
        _row("extras", name, looks, extras, hidden=not rules.extra_bonus),
        _total_row(looks, [card.total - card.upper - card.upper_bonus for card in cards]),
    )


def last_row(row: SumRow | None, looks: tuple[str, ...]) -> Html:
    """The scene's own row, if it has one."""
    if not row:
        return NOTHING
    cells = [h("b", number(total)) for total in row.sums]
    return _row("evening", h("span", h("b", row.name), " ", h("small", row.note)), looks, cells)


def _way_to_bonus(seat: int, card: Card) -> Html:
    target = card.rules.upper_target
    so_far = join(h("b", card.upper), h("small", f"\u00a0/\u00a0{target}"))
    bar = h("progress", max=target, value=min(card.upper, target), aria_hidden=True)
    return join(
        _figure("upper", seat, card.upper, so_far),
        NOTHING if card.upper_bonus else bar,
        " ",
        _figure("upper-bonus", seat, card.upper_bonus, _earned(card.upper_bonus)),
    )


def _total_row(looks: tuple[str, ...], totals: list[int]) -> Html:
    return _row("section-total", h("b", _("Total")), looks, [h("b", total) for total in totals])


def _earned(points: int) -> Html:
    return h("b.earned", number(points, signed=True)) if points else NOTHING


def _figure(kind: str, seat: int, points: int, shown: Html) -> Html:
    return h("span", shown, data_seat=seat, data_total=kind, data_points=points)


def _row(
    kind: str, label: Html, looks: tuple[str, ...], cells: list[Html], *, hidden: bool = False
) -> Html:
    sums = (h(f"td.seat{look}", cell, role="cell") for look, cell in zip(looks, cells, strict=True))
    head = h("th.label", label, scope="row", role="rowheader")
    return h(f"tr.sum.{kind}", head, sums, role="row", hidden=hidden)


def _not_yet() -> Html:
    return join(h("span", "–", aria_hidden=True), unseen(_("not yet")))

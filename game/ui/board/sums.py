"""The rows that add up: the upper sum, the way to its bonus, and extra Yahtzees."""

from collections.abc import Iterable

from game.engine.card import Card
from game.strategy import bonus
from game.ui.board.view import SumRow
from game.ui.text.names import course_text, five_alike_name
from game.ui.text.words import _, cached_per_language, number
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import NOTHING, Child, Html, h, join, unseen


@cached_per_language(8)
def upper_rows(cards: tuple[Card, ...], looks: tuple[str, ...], *, is_sheet: bool) -> Html:
    """The sum of the upper boxes, and how each player stands towards the bonus."""
    rules = cards[0].rules
    target = rules.upper_target

    def progress(card: Card) -> Html:
        bar = h("progress", max=target, value=min(card.upper, target), aria_hidden=True)
        return join(h("b", card.upper), bar)

    need = _("+{bonus} at {target}", bonus=rules.upper_bonus, target=target)
    return join(
        _row("upper", h("b", _("Sum")), looks, [(card.upper, progress(card)) for card in cards]),
        _row(
            "upper-bonus",
            [h("b", _("Bonus")), " ", h("small", need)],
            looks,
            [
                (
                    card.upper_bonus,
                    _bonus_progress(card, is_brief=is_sheet or (len(cards) > 2 and "far" in look)),
                )
                for card, look in zip(cards, looks, strict=True)
            ],
        ),
    )


@cached_per_language(8)
def plan_row(card: Card, whose: Html) -> Html:
    """What would still win the bonus on one card. `whose` marks its owner, if that is in doubt."""
    return h("tr.sum.plan", h("td", whose, _plan(card), role="cell"), role="row")


@cached_per_language(8)
def extras_row(cards: tuple[Card, ...], looks: tuple[str, ...]) -> Html:
    """Rules without this bonus keep the row, out of sight, for programs that read its zero."""
    rules = cards[0].rules
    name = _("{five_alike} bonus", five_alike=five_alike_name(rules))
    label = [h("b", name), " ", h("small", _("+{bonus} each", bonus=rules.extra_bonus))]
    cells = [
        (c.extra_bonus, h("b.earned", c.extra_bonus) if c.extras else _not_yet()) for c in cards
    ]
    return _row("yahtzee-bonus", label, looks, cells, hidden=not rules.extra_bonus)


def last_row(row: SumRow | None, looks: tuple[str, ...]) -> Html:
    """The scene's own row, if it has one."""
    if not row:
        return NOTHING
    cells = [(total, h("b", number(total))) for total in row.sums]
    return _row("evening", [h("b", row.name), " ", h("small", row.note)], looks, cells)


@cached_per_language(16)
def _bonus_progress(card: Card, *, is_brief: bool) -> Child:
    """Among many narrow columns, only the one in view has room for words."""
    if card.upper_bonus:
        return h("b.earned", number(card.upper_bonus, signed=True))
    if not card.bonus_in_reach:
        return 0
    if all(card.points[box] is None for box in card.rules.upper):
        return _not_yet()
    lead = bonus.lead(card)
    brief = f"{'↑' if lead > 0 else '↓'}{abs(lead)}" if lead else "±0"  # A minus looks like a fine.
    text: Child = course_text(lead)
    if is_brief:
        text = [h("span", brief, aria_hidden=True), unseen(course_text(lead))]
    return h("small.ahead" if lead >= 0 else "small", text)


def _plan(card: Card) -> Child:
    counts, rules = bonus.plan(card), card.rules
    if not counts:
        return _("Bonus won!") if card.upper_bonus else _("The bonus is out of reach.")
    open_boxes = sum([card.points[box] is None for box in rules.upper])
    if list(counts.values()) == [3] * open_boxes and open_boxes > 3:
        return _("Three of each earns it.")
    dice = [h("b", f"{count}×", small_dice((face,))) for face, count in counts.items()]
    return [h("span", _("Earn it with")), [[" ", each] for each in dice]]


def _row(
    kind: str,
    label: Child,
    looks: tuple[str, ...],
    cells: Iterable[tuple[int, Child]],
    *,
    hidden: bool = False,
) -> Html:
    totals = (
        h(f"td.seat{look}", shown, role="cell", data_seat=seat, data_total=kind, data_points=points)
        for seat, (look, (points, shown)) in enumerate(zip(looks, cells, strict=True))
    )
    head = h("th.label", h("span", label), scope="row", role="rowheader")
    return h(f"tr.sum.{kind}", head, totals, role="row", hidden=hidden)


def _not_yet() -> Html:
    return join(h("span", "–", aria_hidden=True), unseen(_("not yet")))

"""A scorecard for paper."""

from collections.abc import Callable

from game.engine.card import Card
from game.engine.state import MAX_PLAYERS
from game.ui.board.view import Board
from game.ui.text.boxes import box_caption
from game.ui.text.names import box_name, five_alike_name
from game.ui.text.rule_sets import rules_name
from game.ui.text.words import _
from game.ui.widgets.forms import grid
from game.ui.widgets.markup import Child, Html, classes, h, join

_LETTERS_ACROSS = 36


def printed_card(board: Board, date: str, caveats: str, *, blank: bool) -> Html:
    """The cards on the board; or an empty one, with a column for six players."""
    rules = board.state.rules
    cards = () if blank else board.state.cards
    spare = [""] * MAX_PLAYERS if blank else []

    def row(name: Child, note: str, value: Callable[[Card], int | None]) -> list[Child]:
        return [join(name, " ", h("small", note)), *map(value, cards), *spare]

    def box_row(box: int) -> list[Child]:
        return row(
            box_name(rules.boxes[box].id),
            box_caption(rules.boxes[box]),
            lambda card: card.points[box],
        )

    bonus = _("+{bonus} at {target}", bonus=rules.upper_bonus, target=rules.upper_target)
    rows = [
        *map(box_row, rules.upper),
        row(h("b", _("Sum")), "", lambda card: card.upper),
        row(h("b", _("Bonus")), bonus, lambda card: card.upper_bonus),
        *map(box_row, rules.lower),
    ]
    if rules.extra_bonus:
        name = h("b", _("{five_alike} bonus", five_alike=five_alike_name(rules)))
        rows.append(row(name, _("+{bonus} each", bonus=rules.extra_bonus), lambda c: c.extra_bonus))
    rows.append(row(h("b", _("Total")), "", lambda card: card.total))
    if board.last_row and not blank:
        rows.append([h("b", board.last_row.name), *board.last_row.sums])
    names = board.names[: len(cards)]
    longest = max([len(word) for name in names for word in name.split()], default=0)
    # Names that would not fit across their columns stand upright, so that none is broken.
    look = "span" + classes(upright=longest * len(names) > _LETTERS_ACROSS)
    head = [rules_name(rules.id), *(h(look, name) for name in names), *spare]
    return join(
        h(
            "header",
            h("h1", five_alike_name(rules)),
            h("p", [_("Date"), " ", "_" * 16] if blank else date),
        ),
        grid(head, rows),
        not blank and h("p", caveats),
    )

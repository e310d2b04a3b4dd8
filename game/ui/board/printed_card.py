"""A scorecard for paper."""

from collections.abc import Iterable

from game.engine.rules import Rules
from game.engine.state import MAX_PLAYERS
from game.ui.board.view import Board
from game.ui.text.boxes import box_caption
from game.ui.text.names import all_alike_name, box_name
from game.ui.text.rule_sets import game_name, rules_name
from game.ui.text.words import _
from game.ui.widgets.forms import grid
from game.ui.widgets.markup import Child, Html, classes, h, join

_LETTERS_ACROSS = 36


def printed_card(board: Board, date: str, caveats: str, *, blank: bool) -> Html:
    """The cards on the board; or an empty one, with six columns."""
    rules = board.state.rules
    cards = () if blank else board.state.cards
    columns = [column for card in cards for column in card.columns]
    times = [rules.times[first] for first in rules.columns] * len(cards)
    spare = [""] * MAX_PLAYERS if blank else []

    def row(name: Child, note: str, values: Iterable[int | None]) -> list[Child]:
        return [join(name, " ", h("small", note)), *values, *spare]

    def card_row(name: str, note: str, values: Iterable[int]) -> list[Child]:
        """Each value stands under the last of its card's columns."""
        before: list[int | None] = [None] * (len(rules.columns) - 1)
        return row(h("b", name), note, [each for value in values for each in (*before, value)])

    def box_row(box: int) -> list[Child]:
        points = [column.points[box] for column in columns]
        return row(box_name(rules.boxes[box].id), box_caption(rules.boxes[box]), points)

    bonus = _("+{bonus} at {target}", bonus=rules.upper_bonus, target=rules.upper_target)
    rows = [
        *map(box_row, rules.one_column.upper),
        row(h("b", _("Sum")), "", [column.upper for column in columns]),
        row(h("b", _("Bonus")), bonus, [column.upper_bonus for column in columns]),
        *map(box_row, rules.one_column.lower),
    ]
    if len(rules.columns) > 1:
        totals = [column.total * each for column, each in zip(columns, times, strict=True)]
        rows.append(row(h("b", _("Column total")), "", totals))
    if rules.extra_bonus:
        name = _("{all_alike} bonus", all_alike=all_alike_name(rules))
        each = _("+{bonus} each", bonus=rules.extra_bonus)
        rows.append(card_row(name, each, [card.extra_bonus for card in cards]))
    rows.append(card_row(_("Total"), "", [card.total for card in cards]))
    if board.last_row and not blank:
        rows.append(card_row(board.last_row.name, "", board.last_row.sums))
    names = spare[: len(spare) // len(rules.columns)] or list(board.names)
    return join(
        h(
            "header",
            h("h1", game_name(rules)),
            h("p", [_("Date"), " ", "_" * 16] if blank else date),
        ),
        grid([rules_name(rules.id), *_heads(rules, names)], rows),
        not blank and h("p", caveats),
    )


def _heads(rules: Rules, names: list[str]) -> list[Html]:
    if len(rules.columns) > 1:
        names = [f"{name} ×{rules.times[first]}" for name in names for first in rules.columns]
    longest = max([len(word) for name in names for word in name.split()], default=0)
    # Names that would not fit across their columns stand upright, so that none is broken.
    look = "span" + classes(upright=longest * len(names) > _LETTERS_ACROSS)
    return [h(look, name) for name in names]

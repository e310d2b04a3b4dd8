"""The coach's panel: a hint with every move ranked, or a question before a costly move."""

from typing import TYPE_CHECKING

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep, Move, State
from game.strategy.advice import WIN_EDGE, Ranked, ranked_moves
from game.strategy.table import Table
from game.ui.board import Board
from game.ui.icons import icon, small_dice
from game.ui.markup import Child, Html, button, h, join, unseen
from game.ui.names import move_name
from game.ui.panels import panel
from game.ui.reasons import reason
from game.ui.text.words import _, number, percent

if TYPE_CHECKING:
    from game.session.coaching import Doubt

_WORTH_SAYING = 10 * WIN_EDGE


class Hint:
    """The ranked moves of one position, and the one that is marked on the board."""

    def __init__(self, table: Table, state: State) -> None:
        self.state = state
        self.moves = ranked_moves(table, state)
        self.chosen = self.moves[0].move
        self.wins: dict[Move, float] = {}
        self.tools: Child = None
        self._table = table
        self._drawn: tuple[object, Html] | None = None

    def choose(self, name: str) -> Move:
        """Mark the move with this name."""
        self.chosen = next(entry.move for entry in self.moves if entry.move.name == name)
        return self.chosen

    def sentence(self) -> str:
        """The best move, and why."""
        return reason(self._table, self.state, self.moves[0].move)

    def onto(self, board: Board) -> Board:
        """The board with the chosen move marked and the panel open."""
        key = (self.chosen, bool(self.wins), self.sentence())
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = key, self._panel()
        return marking(board, self.chosen)._replace(hinting=True, coach=self._drawn[1])

    def _panel(self) -> Html:
        said = h("p", h("span", self.sentence(), data_reason=True), self._for_the_win())
        columns = [_("Move"), _("Expected score"), _("Points lost"), *[_("Win")] * bool(self.wins)]
        return h(
            "section.panel.hint.with-wins" if self.wins else "section.panel.hint",
            h("div.said", said, self.tools or copy_button()),
            h("div.columns", (h("span", name) for name in columns), aria_hidden=True),
            h("ol.moves", map(self._row, self.moves), aria_label=_("All moves, best first")),
            aria_label=_("Hint"),
        )

    def _for_the_win(self) -> Child:
        if not self.wins:
            return None
        winning, usual = max(self.wins, key=self.wins.__getitem__), self.wins[self.moves[0].move]
        if self.wins[winning] - usual < _WORTH_SAYING:
            return None
        text = _(
            "Best for winning: {move} ({chance} against {usual}).",
            move=move_name(winning),
            chance=percent(self.wins[winning], 1),
            usual=percent(usual, 1),
        )
        return join(" ", h("em", text))

    def _row(self, entry: Ranked) -> Html:
        move, win = entry.move, self.wins.get(entry.move)
        equal = _("best") if entry is self.moves[0] else _("equal")
        row = button(
            ".move",
            "move",
            h("span.what", move_picture(move)),
            _figure("span", _("Expected score"), number(entry.expected, 1)),
            _figure("span.lost", _("Points lost"), number(-entry.lost, 2))
            if entry.lost
            else _figure("span.best", "", equal),
            win is not None and _figure("span", _("Chance of winning"), percent(win, 1)),
            arg=move.name,
            aria_pressed=move == self.chosen,
            data_move=move.name,
            data_expected=f"{entry.expected:.3f}",
            data_win=None if win is None else f"{win:.4f}",
        )
        return h("li", row)


def _figure(selector: str, name: str, text: str) -> Html:
    return h(selector, unseen(f", {name} "), text)


def marking(board: Board, move: Move) -> Board:
    """The board with a move's dice or box pointed out."""
    if isinstance(move, Keep):
        return board._replace(marked_dice=holding(board.dice, move.faces, board.held))
    return board._replace(marked_dice=NONE_HELD, marked_box=move.box)


def move_picture(move: Move) -> Child:
    """A move in a list: the dice that it keeps, or its name."""
    name = move_name(move)
    return small_dice(move.faces, name) if isinstance(move, Keep) and move.faces else name


def copy_button() -> Html:
    """Copies a link to the position on the board."""
    label = _("Copy a link to this position")
    return button(".plain-icon", "copy_position", icon("link"), aria_label=label, title=label)


def doubt_sentence(doubt: "Doubt") -> str:
    """What the coach says about a costly move. It does not give the answer away."""
    lost = number(doubt.lost, 1)
    if doubt.to_win:
        return _(
            "Well played: that gives up {lost} points for a better chance of winning.", lost=lost
        )
    return _("Are you sure? Another move scores {lost} points more on average.", lost=lost)


def doubt_panel(doubt: "Doubt") -> Html:
    """The coach's question, or its praise."""
    choices = h(
        "div.choices",
        button(".pill.strong", "think_again", _("Try again")),
        button(".pill", "hint", _("Show me")),
        button(".pill", "insist", _("Play it")),
    )
    return panel(h("p", doubt_sentence(doubt)), not doubt.to_win and choices)

"""A hint: the best move with its reason, and every move ranked."""

from typing import NamedTuple

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep, Move, State
from game.strategy.advice import WIN_EDGE, Ranked, ranked_moves
from game.strategy.table import Table
from game.ui.actions.board import PickMove
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.board.view import Board
from game.ui.text.names import move_name
from game.ui.text.reasons import reason
from game.ui.text.words import _, number, percent, remembered
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Child, Html, button, h, join, unseen

_WORTH_SAYING = 10 * WIN_EDGE


class Hint(NamedTuple):
    """The moves of one position, best first, and the place of the one marked on the board."""

    table: Table
    state: State
    moves: tuple[Ranked, ...]
    picked: int = 0
    wins: tuple[float, ...] = ()
    """Each move's chance of winning, where there is an opponent and the data is here."""

    @classmethod
    def of(cls, table: Table, state: State) -> "Hint":
        """The hint for a position."""
        return cls(table, state, tuple(ranked_moves(table, state)))

    @property
    def move(self) -> Move:
        """The move that is marked."""
        return self.moves[self.picked].move

    def with_chances(self, chances: dict[Move, float]) -> "Hint":
        """The hint with its moves' chances of winning."""
        return self._replace(wins=tuple(chances[entry.move] for entry in self.moves))

    def sentence(self) -> str:
        """The best move, and why."""
        return reason(self.table, self.state, self.moves[0].move)


def with_hint(board: Board, hint: Hint, tools: Html) -> Board:
    """The board with the hint's move marked and its panel open."""
    return marking(board, hint.move)._replace(hinting=True, coach=_panel(hint, tools))


@remembered(1)
def _panel(hint: Hint, tools: Html) -> Html:
    said = h("p", h("span", hint.sentence(), data_reason=True), _for_the_win(hint))
    columns = [_("Move"), _("Expected score"), _("Points lost")]
    if hint.wins:
        columns.append(_("Win"))
    rows = (_row(hint, place) for place in range(len(hint.moves)))
    return h(
        "section.panel.hint.with-wins" if hint.wins else "section.panel.hint",
        h("div.said", said, tools or copy_button()),
        h("div.columns", (h("span", name) for name in columns), aria_hidden=True),
        h("ol.moves", rows, aria_label=_("All moves, best first")),
        aria_label=_("Hint"),
    )


def _for_the_win(hint: Hint) -> Child:
    if not hint.wins or max(hint.wins) - hint.wins[0] < _WORTH_SAYING:
        return None
    text = _(
        "Best for winning: {move} ({chance} against {usual}).",
        move=move_name(hint.moves[hint.wins.index(max(hint.wins))].move),
        chance=percent(max(hint.wins), 1),
        usual=percent(hint.wins[0], 1),
    )
    return join(" ", h("em", text))


def _row(hint: Hint, place: int) -> Html:
    entry, win = hint.moves[place], hint.wins[place] if hint.wins else None
    if entry.lost:
        cost = _figure("span.lost", _("Points lost"), number(-entry.lost, 2))
    else:
        cost = _figure("span.best", "", _("equal") if place else _("best"))
    figures = [
        h("span.what", move_picture(entry.move)),
        _figure("span", _("Expected score"), number(entry.expected, 1)),
        cost,
        win is not None and _figure("span", _("Chance of winning"), percent(win, 1)),
    ]
    row = button(
        ".move",
        PickMove(place),
        figures,
        aria_pressed=place == hint.picked,
        data_move=entry.move.name,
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
    action = OpenDialog(DialogName.POSITION)
    return button(".plain-icon", action, icon("link"), aria_label=label, title=label)

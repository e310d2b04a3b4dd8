"""The one owner of a game's hint: whether it is asked for, what it says, and what is picked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.state import Move, State
from game.model.modes import Mark
from game.session.session import Session
from game.session.tables import Tables
from game.ui.board.panels import hint_warning, hint_warning_sentence, thinking
from game.ui.board.view import Board
from game.ui.shell.tasks import Tasks
from game.ui.widgets.markup import NOTHING, Html

if TYPE_CHECKING:
    from game.ui.board.hint_panel import Hint


class Hints:
    """A hint is for one position. After a position link it stays open from move to move."""

    def __init__(
        self,
        session: Session,
        tables: Tables,
        tasks: Tasks,
        announce: Callable[[str], None],
        *,
        allowed: bool,
    ) -> None:
        self._allowed = allowed
        self._session = session
        self._tables = tables
        self._tasks = tasks
        self._announce = announce
        self._position: State | None = None
        self._hint: Hint | None = None
        self._is_warning = self._stays_open = False
        self._link = self._link_shown = ""
        self._instead_of: Move | None = None
        self._is_asked_for = self.unfolded = False
        self.set_up: Callable[[Move], None] = lambda _move: None
        """Gets the board ready for a move."""

    def onto(self, board: Board, tools: Html = NOTHING) -> Board:
        """The board with the hint, or with what stands in for it. `tools` go beside its text."""
        board = board._replace(linked=self._link_shown)
        if not self._allowed:
            return board._replace(can_hint=False, hints_off=True)
        if self._hint:
            from game.ui.board.hint_panel import with_hint

            return with_hint(board, self._hint, tools, unfolded=self.unfolded)
        if self._is_warning:
            return board._replace(coach=hint_warning(), hint_warned=True)
        return board._replace(hinting=True, coach=thinking()) if self._position else board

    def ask(self, position: State) -> None:
        """Open the hint. If that would stop the game from counting, ask first."""
        if self._session.game.ranked:
            self._position, self._is_warning = position, True
            self._announce(hint_warning_sentence())
        else:
            self.show(position)

    def show(self, position: State, instead_of: Move | None = None) -> None:
        """Open the hint at the player's wish, and hold the dice that it keeps."""
        self._open(position, instead_of, is_asked_for=True)

    def show_for_link(self, position: State, link: str) -> None:
        """Open the hint, as every position link does. The link is on screen once that is whole."""
        self._link, self._stays_open = link, self._allowed
        if position.dice and self._allowed:
            self._open(position)
        else:
            self._link_shown = link

    def close(self) -> None:
        """Put the hint away."""
        self._position = self._hint = None
        self._is_warning = self._stays_open = self.unfolded = False

    def follow(self, position: State) -> None:
        """The game has changed, and is now at this position."""
        if self._stays_open and position.dice and not (self._hint and position == self._position):
            self._open(position)
        elif position != self._position:
            self._position = self._hint = None
            self._is_warning = self.unfolded = False

    def pick(self, place: int) -> None:
        """Set up the move at this place in the ranking, and compare the best with it."""
        if self._hint:
            self._hint = self._hint._replace(picked=place)
            self.set_up(self._hint.moves[place].move)

    def _open(
        self, position: State, instead_of: Move | None = None, *, is_asked_for: bool = False
    ) -> None:
        self._position, self._hint, self._is_warning = position, None, False
        self._instead_of, self._is_asked_for = instead_of, is_asked_for
        self._stays_open = self._session.game.mode.from_position
        self._rank_moves(position)
        self._tasks.spawn(self._complete(position))

    def _rank_moves(self, position: State) -> None:
        table = self._tables.loaded_values.get(position.rules)
        if table and position == self._position and not (self._hint or self._is_warning):
            from game.ui.board.hint_panel import Hint

            self._hint = hint = Hint.of(table, position, self._instead_of)
            self._session.mark(Mark.HELPED)
            self._announce(hint.sentence())
            if self._is_asked_for:
                self.pick(0)

    async def _complete(self, position: State) -> None:
        """The points come first; chances of winning follow when their data is here."""
        try:
            await self._tables.values(position.rules)
            self._rank_moves(position)
            if self._session.game.record.is_contest:
                self._tasks.redraw()
                await self._tasks.painted()
                odds = await self._tables.odds(position.rules)
                if self._hint and position == self._position:
                    self._hint = self._hint.with_chances(dict(odds.moves(position)))
        finally:
            self._link_shown = self._link
            if position == self._position and not (self._hint or self._is_warning):
                self._position = None

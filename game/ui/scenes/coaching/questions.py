"""The coach, who asks before a costly move."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.state import Keep, Move
from game.model.game import Game
from game.model.modes import Mark
from game.session.session import Session, making
from game.session.tables import Tables
from game.ui.board.panels import coach_warning, coach_warning_sentence, doubt_panel, doubt_sentence
from game.ui.board.view import Board
from game.ui.platform import Focus
from game.ui.shell.preferences import Preferences
from game.ui.shell.tasks import Tasks

if TYPE_CHECKING:
    from game.session.coaching import Doubt


class CoachQuestions:
    """Stands between a tap and its move, while the coach is on."""

    def __init__(
        self,
        session: Session,
        tables: Tables,
        preferences: Preferences,
        tasks: Tasks,
        *,
        announce: Callable[[str], None],
        focus: Focus,
    ) -> None:
        self._session = session
        self._tables = tables
        self._preferences = preferences
        self._tasks = tasks
        self._announce = announce
        self._focus = focus
        self._doubt: Doubt | None = None

    def onto(self, board: Board) -> Board:
        """The board with the question and the move that it is about; or with praise."""
        doubt = self._doubt
        if not doubt:
            return board
        is_withheld = self._is_withheld(doubt)
        panel = coach_warning(doubt.move.name) if is_withheld else doubt_panel(doubt)
        board = board._replace(coach=panel)
        if doubt.to_win:
            return board
        if isinstance(doubt.move, Keep):
            return board._replace(asked_dice=board.held)
        return board._replace(asked_box=doubt.move.box)

    def attempt(self, move: Move) -> None:
        """Make a move, unless the coach has a question about it."""
        limit = self._preferences.settings.coach
        if limit and self._session.game.mode.allows_help:
            self._tasks.spawn(self._consult(self._session.game, move, limit))
        else:
            self._session.act(making(move))

    def hear(self) -> None:
        """Show the question that was held back while the game counted."""
        doubt = self._doubt
        self._session.mark(Mark.HELPED)
        if doubt:
            self._tasks.spawn(self._show(doubt))

    def insist(self) -> None:
        """Make the move that the question is about."""
        if self._doubt:
            self._session.act(making(self._doubt.move))

    def withdraw(self) -> Move | None:
        """Drop the question, and give the move that it was about."""
        doubt, self._doubt = self._doubt, None
        return doubt.move if doubt else None

    def game_changed(self) -> None:
        """Drop the question. Praise stays in sight while the computer plays."""
        if not (self._doubt and self._doubt.to_win and self._session.busy):
            self._doubt = None

    async def _consult(self, asked: Game, move: Move, limit: int) -> None:
        from game.session.coaching import doubt_about

        doubt = await doubt_about(self._tables, asked.record, move, limit)
        now = self._session.game
        if (now.id, now.journal, now.held) != (asked.id, asked.journal, asked.held):
            return
        if doubt is None or doubt.to_win:
            self._session.act(making(move))
        if doubt and doubt.to_win:
            self._session.mark(Mark.JUDGED)
        if doubt:
            await self._show(doubt)

    async def _show(self, doubt: "Doubt") -> None:
        self._doubt = doubt
        is_withheld = self._is_withheld(doubt)
        self._announce(coach_warning_sentence() if is_withheld else doubt_sentence(doubt))
        self._tasks.redraw()
        await self._tasks.painted()
        if self._focus.is_here() and not doubt.to_win:
            self._focus.move_to("#coach button")

    def _is_withheld(self, doubt: "Doubt") -> bool:
        """A question about a move is help, so in a game that counts it waits for a yes."""
        return self._session.game.ranked and doubt.lost is not None and not doubt.to_win

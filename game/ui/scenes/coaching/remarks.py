"""The coach's word after each turn. It comes too late to help, so the game stays ranked."""

from collections.abc import Callable

from game.model.game import Game
from game.model.modes import Mark
from game.session.session import Session
from game.session.tables import Tables
from game.ui.board.view import Board
from game.ui.shell.preferences import Preferences
from game.ui.shell.tasks import Tasks
from game.ui.widgets.markup import NOTHING


class TurnRemarks:
    """A remark stays from a person's box until a person rolls, undoes or puts it away."""

    def __init__(
        self,
        session: Session,
        tables: Tables,
        preferences: Preferences,
        tasks: Tasks,
        announce: Callable[[str], None],
    ) -> None:
        self._session = session
        self._tables = tables
        self._preferences = preferences
        self._tasks = tasks
        self._announce = announce
        self._remark = NOTHING
        self._scored: Game | None = None
        """The game as the person's box left it."""

    def onto(self, board: Board) -> Board:
        """The board with the remark, unless the coach has something else to say."""
        if board.coach or not self._remark:
            return board
        return board._replace(coach=self._remark, remarking=True)

    def game_changed(self, before: Game | None) -> None:
        """Notice the end of a person's turn, and the start of the next."""
        game = self._session.game
        is_current = self._scored and self._scored.last_box == game.last_box
        if not (is_current and self._preferences.settings.feedback) or game.state.over:
            self.dismiss()
        if not (before and before.mover.human and self._preferences.settings.feedback):
            return
        if len(game.record.fillings) > len(before.record.fillings) and not game.state.over:
            self._scored = game
            self._tasks.spawn(self._look_back(game))

    def dismiss(self) -> None:
        """Put the remark away."""
        self._remark, self._scored = NOTHING, None

    async def _look_back(self, scored: Game) -> None:
        from game.session.coaching import worst_of_turn
        from game.ui.board.remark import remark

        await self._tasks.painted()
        worst = await worst_of_turn(self._tables, scored.record)
        if self._scored is scored:
            self._session.mark(Mark.JUDGED)  # An Undo would now turn it into help.
            table = self._tables.loaded_values[scored.state.rules]
            sentence, self._remark = remark(scored, worst, table)
            self._announce(sentence)

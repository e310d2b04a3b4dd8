"""The win meter."""

from game.model.modes import Mark
from game.session.session import Session
from game.session.tables import Tables
from game.ui.board.view import Board
from game.ui.shell.preferences import Preferences
from game.ui.shell.tasks import Tasks

_SLIM = 1e-4  # While a game goes on anyone may slip, so no chance reads as none or as certain.


class WinMeter:
    """Each player's chance of winning, where the player has asked for it."""

    def __init__(
        self, session: Session, tables: Tables, preferences: Preferences, tasks: Tasks
    ) -> None:
        self._session = session
        self._tables = tables
        self._preferences = preferences
        self._tasks = tasks

    def onto(self, board: Board) -> Board:
        """The board with the chances, once their data is here."""
        state = self._session.game.state
        if not self._is_wanted:
            return board
        if state.over:
            shares = (
                1 / len(state.winners) * (seat in state.winners) for seat in range(len(state.cards))
            )
            return board._replace(chances=tuple(shares))
        if not (odds := self._tables.loaded_odds.get(state.rules)):
            return board
        chances = (min(max(chance, _SLIM), 1 - _SLIM) for chance in odds.chances(state))
        return board._replace(chances=tuple(chances))

    def game_changed(self) -> None:
        """Fetch the data if it is needed, and note that the meter has judged the last box."""
        if self._is_wanted and not self._session.game.state.over:
            self._tasks.spawn(self._show())

    @property
    def _is_wanted(self) -> bool:
        return self._preferences.settings.meter and self._session.game.record.is_contest

    async def _show(self) -> None:
        await self._tables.odds(self._session.game.state.rules)
        game = self._session.game
        if self._is_wanted and game.ranked and game.can_undo and not game.mode.real_dice:
            self._session.mark(Mark.JUDGED)

"""The win meter."""

from game.session.session import Session
from game.session.tables import Tables
from game.ui.board.view import Board
from game.ui.shell.preferences import Preferences
from game.ui.shell.tasks import Tasks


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
        odds = self._tables.loaded_odds.get(state.rules)
        return board._replace(chances=odds.chances(state)) if odds and self._is_wanted else board

    def game_changed(self) -> None:
        """Fetch the data, if it is needed."""
        if self._is_wanted and self._session.game.state.rules not in self._tables.loaded_odds:
            self._tasks.spawn(self._fetch())

    @property
    def _is_wanted(self) -> bool:
        state = self._session.game.state
        return self._preferences.settings.meter and len(state.cards) > 1 and not state.over

    async def _fetch(self) -> None:
        await self._tables.odds(self._session.game.state.rules)

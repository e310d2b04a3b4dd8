"""The daily game's streak, as the board shows it."""

import asyncio
from contextlib import suppress

from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.ui.board.view import Streak
from game.ui.shell.tasks import Tasks

_LULL_SECONDS = 0.3


class StreakKeeper:
    """Reads the daily games again whenever something has happened that may change them."""

    def __init__(self, games: GameStore, tasks: Tasks) -> None:
        self._games = games
        self._tasks = tasks
        self._occasion: object = None
        self._reading: asyncio.Future[None] | None = None
        self.streak = Streak()

    def follow(self, occasion: object) -> None:
        """Read again soon, unless the occasion is the same as last time."""
        if occasion != self._occasion:
            self._occasion = occasion
            if self._reading:
                self._reading.cancel()
            self._reading = self._tasks.spawn(self._read_soon())

    async def read(self) -> Streak:
        """The streak now; or as it was, while the games cannot be read."""
        from game.session.daily import today
        from game.storage.figures.statistics import streak

        with suppress(StorageError):
            games = await self._games.daily_games()
            played = any(game.finished and game.day == str(today()) for game in games)
            self.streak = Streak(streak(games, today()), played)
        return self.streak

    async def _read_soon(self) -> None:
        await asyncio.sleep(_LULL_SECONDS)
        self._reading = None  # Once begun, it is seen through.
        await self.read()

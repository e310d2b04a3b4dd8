"""The daily game's streak, as the board shows it."""

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from game.storage.backends import StorageError
from game.ui.board.view import Streak
from game.ui.part import Part

if TYPE_CHECKING:
    from game.ui.context import Context

_LULL_SECONDS = 0.3


class DailyStreak(Part):
    """The player's streak of daily games.

    It reads the daily games again whenever something has happened that may change them.
    """

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._occasion: object = None
        self._reading: asyncio.Future[None] | None = None
        self.current = Streak()

    def refresh_if_stale(self) -> None:
        """Read again soon after a game or a screen has ended, and in each new hour."""
        game, hour = self.game, time.localtime().tm_hour
        occasion = game.id, game.finished, self.ctx.router.screen is None, hour
        if occasion != self._occasion:
            self._occasion = occasion
            if self._reading:
                self._reading.cancel()
            self._reading = self.ctx.tasks.spawn(self._read_soon())

    async def read(self) -> Streak:
        """The streak now; or as it was, while the games cannot be read."""
        from game.session.daily import today
        from game.storage.stats.statistics import streak

        with suppress(StorageError):
            games = await self.ctx.games.daily_games()
            played = any(game.finished and game.day == str(today()) for game in games)
            self.current = Streak(streak(games, today()), played)
        return self.current

    async def _read_soon(self) -> None:
        await asyncio.sleep(_LULL_SECONDS)
        self._reading = None  # Once begun, it is seen through.
        await self.read()

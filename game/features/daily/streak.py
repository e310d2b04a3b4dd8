"""The daily game's streak, as the board shows it."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.session.daily import today
from game.ui.actions.page import OpenScreen
from game.ui.context import Context
from game.ui.part import Part
from game.ui.registry import ScreenName
from game.ui.text.words import _, cached_per_language, ngettext, number, pgettext
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, unseen

_LULL_SECONDS = 0.3


class Streak(NamedTuple):
    """The days in a row with a daily game."""

    days: int = 0
    played_today: bool = False


class DailyStreak(Part):
    """The player's streak of daily games, which is read again whenever it may have changed."""

    def __init__(self, ctx: Context) -> None:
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
        with suppress(RefusedError):
            await self.ctx.late_code.load()
            from game.storage.stats.statistics import streak

            games = await self.ctx.games.daily_games()
            played = any(game.finished and game.day == str(today()) for game in games)
            self.current = Streak(streak(games, today()), played)
        return self.current

    async def _read_soon(self) -> None:
        await asyncio.sleep(_LULL_SECONDS)
        self._reading = None  # Once begun, it is seen through.
        await self.read()


def corner_button(ctx: Context) -> Html:
    """The board's button, with the streak as it was last read."""
    streak = ctx.part(DailyStreak)
    streak.refresh_if_stale()
    return daily_button(streak.current)


@cached_per_language(1)
def daily_button(streak: Streak) -> Html:
    """The button that leads to the daily game. It never asks for attention."""
    caption = number(streak.days) if streak.days else pgettext("daily game", "Daily")
    about = [
        _("Daily game") + ".",
        _("Played today.") if streak.played_today else "",
        streak_text(streak.days) if streak.days else "",
    ]
    return button(
        ".round-button",
        OpenScreen(ScreenName.DAILY),
        icon("calendar-done" if streak.played_today else "calendar"),
        h("small", streak.days > 0 and icon("flame"), caption),
        unseen(": " + " ".join(filter(None, about))),
        id="daily",
    )


def streak_text(days: int) -> str:
    """How many days in a row have a daily game."""
    return ngettext("Streak: {n} day", "Streak: {n} days", days)

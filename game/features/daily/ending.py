"""The end of a daily game."""

from datetime import date

from game.features.daily.streak import DailyStreak, Streak, streak_text
from game.session import daily
from game.ui.actions.board import EndingAction
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.board.view import Board
from game.ui.board.ways import way
from game.ui.registry import ScreenName
from game.ui.scenes.ending import Ending
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.words import _, language
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html


class ShareResult(EndingAction):
    pass


class DailyEnding(Ending):
    """A daily game's ending. It offers to share the result before it leads on to the next game."""

    _has_shared = False

    def main_button(self) -> tuple[Action, str]:
        is_fresh = self.just_played or self.game.day == str(daily.today())
        if is_fresh and not (self.ctx.session.visiting or self._has_shared):
            return ShareResult(), _("Share your result")
        return super().main_button()

    def ways(self, _board: Board) -> Child:
        about = _("Alone, against a rival, or round a table.")
        new_game = way(OpenScreen(ScreenName.NEW_GAME), icon("plus"), _("New game"), about)
        return [_way_to_daily(self.ctx.part(DailyStreak).current), new_game]

    def note(self) -> str:
        day = date.fromisoformat(self.game.day)
        return self.ctx.platform.locale.day_text(day, language(), dateStyle="medium")

    async def post(self) -> Child:
        from game.features.daily.post import DailyResult

        streak = await self.ctx.part(DailyStreak).read()
        result = await DailyResult.of(self.game, self.ctx.tables, streak.days)
        return result.offer(ShareLinks(self.ctx))

    def handle(self, action: EndingAction) -> None:
        if isinstance(action, ShareResult):
            self._has_shared = True
            self.ctx.router.show(ScreenName.SHARE)
        else:
            super().handle(action)


def _way_to_daily(streak: Streak) -> Html:
    """The way to today's daily game."""
    label = _("Today's daily game is done") if streak.played_today else _("Today's daily game")
    about = streak_text(streak.days) if streak.days else _("The same dice for everyone.")
    art = icon("calendar-done" if streak.played_today else "calendar")
    return way(OpenScreen(ScreenName.DAILY), art, label, about)

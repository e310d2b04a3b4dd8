"""The end of a daily game."""

from contextlib import suppress
from datetime import date

from game.engine.errors import RefusedError
from game.features.daily.rivals import AgainstRivals
from game.features.daily.streak import DailyStreak, streak_text
from game.model.game import Game
from game.session import daily
from game.ui.actions.board import EndingAction
from game.ui.actions.codec import Action
from game.ui.board.result_facts import best_turn_fact, fact
from game.ui.board.view import Board
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.scenes.ending import Ending
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.words import _, language
from game.ui.widgets.markup import Child, h


class ShareResult(EndingAction):
    pass


class DailyEnding(Ending):
    """A daily game's ending. It offers to share the result before it leads on to the next game."""

    def __init__(self, ctx: Context, *, just_played: bool) -> None:
        super().__init__(ctx, just_played=just_played)
        self._has_shared = False
        self._rivals: AgainstRivals | None = None
        ctx.tasks.spawn(self._compare(self.game))

    def main_button(self) -> tuple[Action, str]:
        is_fresh = self.just_played or self.game.day == str(daily.today())
        if is_fresh and not (self.ctx.session.visiting or self._has_shared):
            return ShareResult(), _("Share your result")
        return super().main_button()

    def story(self, board: Board) -> Child:
        days = self.ctx.part(DailyStreak).current.days
        facts = [
            best_turn_fact(self.game, board.own_seat),
            days > 0 and fact("flame", streak_text(days)),
        ]
        return [self._rivals and self._rivals.html(), h("ul.facts", facts)]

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

    async def _compare(self, game: Game) -> None:
        await self.ctx.tasks.painted()
        with suppress(RefusedError):  # Without the table, the result stands alone.
            self._rivals = await AgainstRivals.of(game, self.ctx.tables)
            if self.just_played:
                self.ctx.platform.page.announce(self._rivals.sentence())

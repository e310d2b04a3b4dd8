"""Today's daily game: play it, or see how it went."""

from datetime import date

from game.features.daily.calendar import TurnMonth, calendar, month_after
from game.features.daily.post import DailyResult
from game.features.daily.rivals import AgainstRivals
from game.model.game import Game
from game.session import daily, opening
from game.session.completion import completed
from game.session.opening import Opening
from game.storage.catalogue import Listing
from game.storage.stats.statistics import streak
from game.ui.actions.codec import Action
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.screen_parts.listing import ListingScreen
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.words import _, ngettext, number
from game.ui.widgets.forms import tiles, waiting
from game.ui.widgets.markup import Child, button, h


class PlayToday(Action):
    pass


class DailyScreen(ListingScreen):
    """Today's game, and a calendar of those before it."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._month = daily.today().replace(day=1)
        self._result: DailyResult | None = None
        self._today: Game | None = None
        self._rivals: AgainstRivals | None = None

    def opened(self) -> None:
        self._month = daily.today().replace(day=1)
        super().opened()

    async def read(self) -> None:
        self._today = self._result = self._rivals = None
        today = await daily.daily_game(self.ctx.games, daily.today())
        games = await self.ctx.games.daily_games()
        if today.finished:
            today = await completed(today, self.ctx.tables)
            with self.ctx.tasks.guarded():
                self._rivals = await AgainstRivals.of(today, self.ctx.tables)
                self._result = await DailyResult.of(
                    today, self.ctx.tables, streak(games, daily.today())
                )
        self.listing, self._today = Listing(games, 0, self.roster, []), today

    def body_with(self, listing: Listing) -> Child:
        if not (game := self._today):
            return waiting()
        played = [each for each in listing.games if each.finished and each.day]
        played.sort(key=lambda each: each.ranked)  # Of two on one day, the one that counts shows.
        scores = {date.fromisoformat(each.day): each.seats[0].total for each in played}
        days = ngettext("{n} day", "{n} days", streak(played, daily.today()))
        return [
            h("p", _about(game)),
            self._rivals and self._rivals.html(),
            self._result
            and [self._result.offer(ShareLinks(self.ctx)), ShareLinks(self.ctx).how_to_open()],
            tiles({_("Streak"): days, _("Days played"): number(len(scores))}),
            calendar(self._month, daily.today(), scores, self.ctx.platform.locale),
        ]

    def footer(self) -> Child:
        if not (game := self._today):
            return None
        if game.finished:
            label = _("Review today's game")
        else:
            label = _("Resume") if game.journal else _("Play today's game")
        return button(".pill.strong.wide", PlayToday(), label)

    def handle(self, action: Action) -> None:
        match action:
            case PlayToday():
                self.ctx.tasks.spawn(self._play())
            case TurnMonth(by):
                self._month = month_after(self._month, by)
            case _:
                super().handle(action)

    async def _play(self) -> None:
        await self.refresh()  # Another tab may have played it, or midnight may have passed.
        if game := self._today:
            on_board = game.id == self.game.id and not self.ctx.session.visiting
            self.ctx.navigation.start(Opening(game) if on_board else opening.stored(game))
            if game.finished:
                self.ctx.router.show(ScreenName.REVIEW)


def _about(game: Game) -> str:
    if not game.ranked:
        return _("This game counts for your streak, but not for high scores.")
    if game.finished:
        return _("There are new dice tomorrow.")
    return _(
        "Everyone gets the same dice today. Your first attempt counts, and there are no hints."
    )

"""Today's daily game: play it, or see how it went."""

from collections.abc import Callable
from datetime import date

from game.model.game import Game
from game.session import daily, opening
from game.session.completion import completed
from game.session.opening import Opening
from game.session.session import Session
from game.session.tables import Tables
from game.storage.figures.statistics import streak
from game.storage.store import GameStore, Listing
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.dialogs.daily_result import DailyResult
from game.ui.dialogs.listing import ListingDialog
from game.ui.dialogs.outlet import Outlet
from game.ui.dialogs.playing.calendar import TurnMonth, calendar, month_after
from game.ui.platform import Locale
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks
from game.ui.text.outcome import yardstick
from game.ui.text.words import _, ngettext, number
from game.ui.widgets.forms import tiles, waiting
from game.ui.widgets.markup import Child, button, h


class PlayToday(Action):
    pass


class DailyDialog(ListingDialog):
    """Today's game, and a calendar of those before it."""

    name = DialogName.DAILY

    def __init__(
        self,
        *,
        locale: Locale,
        games: GameStore,
        tasks: Tasks,
        tables: Tables,
        session: Session,
        router: Router,
        start: Callable[[Opening], None],
        outlet: Outlet,
    ) -> None:
        super().__init__(games, tasks)
        self._locale = locale
        self._tables = tables
        self._session = session
        self._router = router
        self._start = start
        self._outlet = outlet
        self._month = daily.today().replace(day=1)
        self._result: DailyResult | None = None
        self._today: Game | None = None

    def opened(self) -> None:
        self._month = daily.today().replace(day=1)
        super().opened()

    async def read(self) -> None:
        self._today = self._result = None
        today = await daily.daily_game(self.games, daily.today())
        games = await self.games.daily_games()
        if today.finished:
            today = await completed(today, self._tables)
            with self.tasks.guarded():
                self._result = await DailyResult.of(
                    today, self._tables, streak(games, daily.today())
                )
        self.listing, self._today = Listing(games, 0, self.games.people.read(), []), today

    def title(self) -> str:
        return _("Daily game")

    def listed(self, listing: Listing) -> Child:
        if not (game := self._today):
            return waiting()
        played = [each for each in listing.games if each.finished and each.day]
        played.sort(key=lambda each: each.ranked)  # Of two on one day, the one that counts shows.
        scores = {date.fromisoformat(each.day): each.seats[0].total for each in played}
        days = ngettext("{n} day", "{n} days", streak(played, daily.today()))
        return [
            h("p", _about(game)),
            self._result and [self._result.offer(self._outlet), self._outlet.how_to_open()],
            tiles({_("Streak"): days, _("Days played"): number(len(scores))}),
            calendar(self._month, daily.today(), scores, self._locale),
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
                self.tasks.spawn(self._play())
            case TurnMonth(by):
                self._month = month_after(self._month, by)
            case _:
                super().handle(action)

    async def _play(self) -> None:
        await self.refresh()  # Another tab may have played it, or midnight may have passed.
        if game := self._today:
            on_board = game.id == self._session.game.id and not self._session.visiting
            self._start(Opening(game) if on_board else opening.stored(game))
            if game.finished:
                self._router.show(DialogName.REVIEW)


def _about(game: Game) -> str:
    if not game.ranked:
        return _("This game counts for your streak, but not for high scores.")
    if game.finished:
        return (yardstick(game) + " " + _("There are new dice tomorrow.")).strip()
    return _(
        "Everyone gets the same dice today. Your first attempt counts, and there are no hints."
    )

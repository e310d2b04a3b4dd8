"""Today's daily game: play it, or see how it went."""

from collections.abc import Callable
from datetime import date

from game.model.game import Game
from game.session import daily, opening
from game.session.completion import completed
from game.session.opening import Opening
from game.session.session import Session
from game.session.tables import Tables
from game.storage.statistics import streak
from game.storage.store import GameStore, Listing
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.dialogs.listing import ListingDialog
from game.ui.dialogs.outlet import Outlet
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks
from game.ui.text.names import level_name, player_names
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _, ngettext, number
from game.ui.widgets.forms import grid, tiles, waiting
from game.ui.widgets.markup import Child, button, h


class PlayToday(Action):
    pass


class DailyDialog(ListingDialog):
    """From the menu it is about today; from a result, about the daily game on the board."""

    def __init__(
        self,
        name: DialogName,
        *,
        games: GameStore,
        tasks: Tasks,
        tables: Tables,
        session: Session,
        preferences: Preferences,
        router: Router,
        start: Callable[[Opening], None],
        outlet: Outlet,
    ) -> None:
        super().__init__(games, tasks)
        self.name = name
        self._tables = tables
        self._session = session
        self._preferences = preferences
        self._router = router
        self._start = start
        self._outlet = outlet
        self._game: Game | None = None
        self._today: Game | None = None

    async def read(self) -> None:
        self._today = None
        today = await daily.daily_game(
            self.games, daily.today(), self._preferences.settings.own_name
        )
        on_board = self._session.game
        game = on_board if self.name is DialogName.DAILY_RESULT and on_board.mode.dated else today
        self._game = await completed(game, self._tables) if game.finished else game
        await super().read()
        self._today = today

    def title(self) -> str:
        return _("Daily game")

    def listed(self, listing: Listing) -> Child:
        if not (game := self._game):
            return waiting()
        day = date.fromisoformat(game.day) if game.day else daily.today()
        days = ngettext("{n} day", "{n} days", streak(listing.games, daily.today()))
        figures = tiles({_("Date"): str(day), _("Streak"): days})
        if not game.mode.dated:
            return [
                figures,
                h("p", _("Today's attempt is no longer stored, so another one is practice.")),
            ]
        unranked = not game.ranked and h(
            "p", _("This game counts for your streak, but not for high scores.")
        )
        if not game.finished:
            about = _(
                "Everyone gets the same dice today. "
                "Your first attempt counts, and there are no hints."
            )
            return [figures, unranked or h("p", about)]
        lost = number(game.mistakes[0], 1) if game.mistakes else "–"
        name = player_names(game.record.players, game.mode)[0]
        rows: list[list[Child]] = [[name, game.state.card.total, lost]]
        if game.rival:
            rows.append([level_name("optimal"), game.rival.state.card.total, number(0, 1)])
        return [
            day != daily.today() and h("p.lead", _("This game is from an earlier day.")),
            figures,
            grid([_("Player"), _("Score"), _("Mistakes")], rows),
            unranked,
            self._outlet.offer(
                "daily",
                _("Share your result"),
                _("It gives away no dice."),
                _text(game, lost, days, self._outlet.link("daily")),
                rows=4,
            ),
            self._outlet.how_to_open(),
        ]

    def footer(self) -> Child:
        if not (game := self._today):
            return None
        if game.finished:
            label = _("Review today's game") if game.mode.dated else _("Review")
        else:
            label = _("Resume") if game.journal else _("Play today's game")
        return button(".pill.strong.wide", PlayToday(), label)

    def handle(self, action: Action) -> None:
        if isinstance(action, PlayToday):
            self.tasks.spawn(self._play())
        else:
            super().handle(action)

    async def _play(self) -> None:
        await self.refresh()  # Another tab may have played it, or midnight may have passed.
        if game := self._today:
            on_board = game.id == self._session.game.id and not self._session.visiting
            self._start(Opening(game) if on_board else opening.stored(game))
            if game.finished:
                self._router.show(DialogName.REVIEW)


def _text(game: Game, lost: str, days: str, link: str) -> str:
    """The result to share: totals only, so nothing about any turn."""
    score = number(game.state.card.total)
    if game.rival:
        score = _(
            "{score} (optimal play: {optimal})",
            score=score,
            optimal=number(game.rival.state.card.total),
        )
    lines = [
        _("Daily Yahtzee {date}: {score}", date=game.day, score=score),
        caveats_line(game),
        _("Mistakes: {lost} points. Streak: {days}.", lost=lost, days=days),
        link,
    ]
    return "\n".join(filter(None, lines))

"""The series with each friend: its score, and which games wait for whom."""

from collections.abc import Awaitable, Callable

from game.model.people import Roster
from game.model.races import Race
from game.model.summary import Summary
from game.session.opening import Opening
from game.session.racing.receiving import open_race, open_stored
from game.storage.backends import reading_games
from game.storage.figures.series import Series, all_series, every_race, key_in, open_challenges
from game.storage.store import GameStore, Listing
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, NextRace
from game.ui.dialogs.listing import ListingDialog
from game.ui.dialogs.pasting import FollowLink, PasteLink, Pasting
from game.ui.dialogs.together.standings import standings
from game.ui.platform import Locale
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks
from game.ui.text.outcome import points_text
from game.ui.text.people import about_races, person_name, series_line
from game.ui.text.words import _, language, number
from game.ui.widgets.badges import person_badge
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h

_CHALLENGES_SHOWN = 5


class GoToGame(Action):
    """Play a game that waits; or send it, once it has been played."""

    game_id: str


class ShowRace(Action):
    series: int
    race: int


class ChallengeAnyone(Action):
    pass


class FriendsDialog(ListingDialog):
    """All of it is worked out from the games, so deleting one in History takes it away here."""

    name = DialogName.FRIENDS

    def __init__(
        self,
        *,
        games: GameStore,
        tasks: Tasks,
        navigation: Navigation,
        follow: Callable[[str], Awaitable[bool]],
        router: Router,
        locale: Locale,
    ) -> None:
        super().__init__(games, tasks)
        self._navigation = navigation
        self._router = router
        self._locale = locale
        self._pasting = Pasting(follow, tasks)
        self._series: list[Series] = []
        self._races: list[Race] = []

    async def read(self) -> None:
        await super().read()
        if self.listing:
            self._series, self._races = all_series(self.listing), every_race(self.listing)

    def title(self) -> str:
        return _("Friends")

    def listed(self, listing: Listing) -> Child:
        roster, challenges = listing.roster, open_challenges(listing)[:_CHALLENGES_SHOWN]
        return [
            not (self._series or challenges) and h("p", about_races()),
            (self._one_series(place, roster) for place in range(len(self._series))),
            bool(challenges) and h("h3", _("Your challenges")),
            (self._challenge(game, roster) for game in challenges),
            self._pasting.form(),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", ChallengeAnyone(), icon("plus"), _("Challenge a friend"))

    def handle(self, action: Action) -> None:
        match action:
            case GoToGame(game_id):
                self.tasks.spawn(self._open(open_stored(game_id, self.games), DialogName.SEND))
            case ShowRace(series, race):
                chosen = open_race(self._series[series].races[race], self.games)
                self.tasks.spawn(self._open(chosen, DialogName.RACE))
            case ChallengeAnyone():
                self._navigation.start_race()
            case PasteLink() | FollowLink():
                self._pasting.handle(action)
            case _:
                super().handle(action)

    async def _open(self, opening: Awaitable[Opening], once_played: DialogName) -> None:
        with reading_games():
            chosen = await opening
        self._navigation.start(chosen)
        if chosen.game.finished:
            self._router.show(once_played)

    def _one_series(self, place: int, roster: Roster) -> Html:
        series = self._series[place]
        name, own = person_name(series.friend, roster), person_name(series.own, roster)
        title = name if series.own == roster.me else _("{name} and {other}", name=own, other=name)
        waiting = _("Waiting for {name}", name=name)
        rows = [
            *(
                self._waiting(game, _("Your turn"), ".pill.strong", _("Play"))
                for game in series.to_play
            ),
            *(self._waiting(game, waiting, ".pill", _("Send again")) for game in series.sent),
        ]
        next_game = button(".pill.wide", NextRace(series.own.id, series.friend.id), _("Next game"))
        past = [self._past(place, at) for at in reversed(range(len(series.races)))]
        return h(
            "section.series",
            h("h3.level", person_badge(series.friend, name), title),
            h("p", series_line(series, roster)),
            h("ul.games", rows) if rows else next_game,
            bool(past) and h("details", h("summary", _("Earlier games")), h("ul.games", past)),
        )

    def _waiting(self, game: Summary, whose: str, look: str, verb: str) -> Html:
        about = h(
            "span.about", h("b", whose), " ", h("small", self._date(game.finished or game.started))
        )
        return h("li", about, button(look, GoToGame(game.id), verb))

    def _past(self, series: int, place: int) -> Html:
        race = self._series[series].races[place]
        scores = " – ".join(map(number, race.scores))
        about = h(
            "span.about", h("b", scores), " ", h("small", _("Game {number}", number=place + 1))
        )
        has_cards = bool(race.code or race.game_id)
        return h("li", about, has_cards and button(".pill", ShowRace(series, place), _("Open")))

    def _challenge(self, game: Summary, roster: Roster) -> Html:
        if not game.finished:
            return h(
                "section.series",
                h("ul.games", self._waiting(game, _("Your turn"), ".pill.strong", _("Play"))),
            )
        answers = [race for race in self._races if race.key == key_in(game)]
        state = points_text(game.seats[0].total) if answers else _("Waiting for an answer")
        return h(
            "section.series",
            h("ul.games", self._waiting(game, state, ".pill", _("Send again"))),
            bool(answers) and standings(answers, roster),
        )

    def _date(self, seconds: int) -> str:
        return self._locale.date_text(seconds, language())

"""Races with friends far away, and the series that they make."""

from game.features.friends.links import NextRace
from game.features.friends.words import race_headline, scores_line, series_line
from game.model.people import Roster
from game.storage.catalogue import Listing
from game.storage.stats.races import Race, Series, all_series
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreenAbout
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.screen_parts.home_screen import links_open_elsewhere, where_games_are
from game.ui.screen_parts.link_field import FollowLink, LinkField, PasteLink
from game.ui.screen_parts.listing import ListingScreen
from game.ui.screen_parts.same_person import same_person_question
from game.ui.text.invitations import about_races
from game.ui.text.people import person_name
from game.ui.text.words import _, language, number
from game.ui.widgets.badges import person_badge
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, acting, button, classes, h

_LATEST, _SERIES = 3, 5


class ShowMoreRaces(Action):
    pass


class ShowMoreSeries(Action):
    pass


class ListSeries(Action):
    """The games of one series were unfolded or folded. They are made only while they show."""

    repeatable = True
    key: str


class FriendsScreen(ListingScreen):
    """The Friends screen: races that wait for the player, recent ones, and each series."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._link_field = LinkField(ctx)
        self._races: list[Race] = []
        self._due = 0
        self._series: list[Series] = []
        self._shown, self._series_shown = _LATEST, _SERIES
        self._unfolded: set[str] = set()

    async def read(self) -> None:
        listing = await self.ctx.games.listing()
        races = await self.ctx.games.races(listing)
        playable = [race for race in reversed(races.values()) if race.dice]
        listed = [race for race in playable if race.cards or race.deleted]
        due = [race for race in listed if race.is_own_turn]
        keys = {race.key for race in due}
        self._races, self._due = (
            [*due, *(race for race in listed if race.key not in keys)],
            len(due),
        )
        self.listing, self._series = listing, await all_series(races)

    def body_with(self, listing: Listing) -> Child:
        roster = listing.roster
        shown = self._races[: self._shown + self._due]
        more = button(".pill.wide", ShowMoreRaces(), _("Show more"))
        return [
            not self._races
            and [h("p", about_races()), where_games_are(self.ctx.platform.site.home_screen)],
            same_person_question(roster),
            bool(shown) and h("div.ways", (self._race(race, roster) for race in shown)),
            len(self._races) > len(shown) and more,
            (self._one_series(series, roster) for series in self._series[: self._series_shown]),
            len(self._series) > self._series_shown
            and button(".pill.wide", ShowMoreSeries(), _("More friends")),
            self._link_field.form(),
            links_open_elsewhere(self.ctx.platform.site.home_screen),
        ]

    def footer(self) -> Child:
        invite = OpenScreenAbout(ScreenName.NEW_GAME, "friend")
        return button(".pill.strong.wide", invite, icon("plus"), _("Play a friend"))

    def handle(self, action: Action) -> None:
        match action:
            case ShowMoreRaces():
                self._shown += 10
            case ShowMoreSeries():
                self._series_shown += 4 * _SERIES
            case ListSeries(key):
                self._unfolded ^= {key}

            case PasteLink() | FollowLink():
                self._link_field.handle(action)
            case _:
                super().handle(action)

    def _race(self, race: Race, roster: Roster) -> Html:
        date = self.ctx.platform.locale.date_text(race.when, language())
        notes = " · ".join(filter(None, (scores_line(race, roster), date)))
        return button(
            ".way" + classes(due=race.is_own_turn),
            OpenScreenAbout(ScreenName.RACE, race.key),
            icon("die5" if race.is_own_turn else "trophy" if len(race.totals) > 1 else "clock"),
            h("span", h("b", race_headline(race, roster)), " ", h("small", notes)),
            icon("next"),
        )

    def _one_series(self, series: Series, roster: Roster) -> Html:
        name, own = person_name(series.friend, roster), person_name(series.own, roster)
        title = name if series.own == roster.me else _("{name} and {other}", name=own, other=name)
        key = f"{series.own.id} {series.friend.id}"
        is_open = key in self._unfolded
        summary = h("summary", _("Earlier games"), **acting(ListSeries(key)))
        past = (_past(series, place) for place in reversed(range(len(series.races))))
        about = h("div.about", h("h3", title), h("p", series_line(series, roster)))
        next_game = button(
            ".pill", NextRace(series.races[-1].key, series.friend.id), _("Next game")
        )
        return h(
            "section.series",
            h("div.level", person_badge(series.friend), about, next_game),
            h("details", summary, is_open and h("ul.games", past), open=is_open),
        )


def _past(series: Series, place: int) -> Html:
    race = series.races[place]
    scores = " – ".join(number(race.totals[each]) for each in (series.own, series.friend))
    about = h("span.about", h("b", scores), " ", h("small", _("Game {number}", number=place + 1)))
    return h("li", about, button(".pill", OpenScreenAbout(ScreenName.RACE, race.key), _("Open")))

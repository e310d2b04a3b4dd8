"""Series of races with friends far away. They follow from the games, and the results that came."""

from typing import NamedTuple

from game.model.people import Person, Roster
from game.model.races import Race, race_key
from game.model.summary import Summary
from game.storage.figures.statistics import Tally
from game.storage.store import Listing


class Series(NamedTuple):
    """All that is between a person here and one friend."""

    own: Person
    friend: Person
    races: list[Race]
    """One for each set of dice, oldest first."""
    to_play: list[Summary]
    """The games that wait for the person here, newest first."""
    sent: list[Summary]
    """Those that wait for the friend."""

    @property
    def tally(self) -> Tally:
        """From the side of the person here."""
        return Tally.of([race.scores[0] - race.scores[1] for race in self.races])

    def has_raced(self, key: str) -> bool:
        """Whether these dice have been settled."""
        return any(race.key == key for race in self.races)


def key_in(game: Summary, seat: int = 0) -> str:
    """The key of a seat's dice."""
    return race_key(game.rules, game.seed, game.seats[seat].lane)


def unmerged_races(listing: Listing) -> list[Race]:
    """The results that came by link, and then those played out here. Some are there twice."""
    here = [_played_out(g) for g in reversed(listing.games) if g.mode.answers and g.finished]
    return [*listing.races, *here]


def every_race(listing: Listing) -> list[Race]:
    """All results. Of several between two people on the same dice, the first counts.

    Those that came by link stand before those played out here. So where someone has answered twice,
    both sides go by the answer that reached the challenger first.
    """
    races: dict[object, Race] = {}
    for race in unmerged_races(listing):
        own, friend = map(listing.roster.find, (race.own, race.friend))
        known = races.setdefault((race.key, own, friend, race.scores), race)
        if race.game_id and not known.game_id:
            races[race.key, own, friend, race.scores] = race._replace(signed=known.signed)
    return [race for race in races.values() if _are_two(listing.roster, race.own, race.friend)]


def all_series(listing: Listing) -> list[Series]:
    """Those with a game to play first, and then the latest."""
    found: dict[tuple[Person, Person], Series] = {}

    def series(own_id: str, friend_id: str) -> Series:
        own, friend = (listing.roster.find(each) or Person(each) for each in (own_id, friend_id))
        return found.setdefault((own, friend), Series(own, friend, [], [], []))

    for race in every_race(listing):
        if not series(race.own, race.friend).has_raced(race.key):
            series(race.own, race.friend).races.append(race)
    for game in listing.games:
        own, friend = (
            game.seats[0].person,
            game.seats[1].person if game.mode.answers else game.invited,
        )
        if friend and _are_two(listing.roster, own, friend):
            pair = series(own, friend)
            if not pair.has_raced(key_in(game)):
                (pair.sent if game.finished else pair.to_play).append(game)
    return sorted(found.values(), key=lambda pair: (not pair.to_play, -_latest(pair)))


def series_of(listing: Listing, own_id: str, friend_id: str) -> Series | None:
    """The series of two people, if they have one."""
    pair = tuple(map(listing.roster.find, (own_id, friend_id)))
    return next((each for each in all_series(listing) if (each.own, each.friend) == pair), None)


def heard_from(friend: Person, listing: Listing) -> set[str]:
    """The keys of the races whose result has come in a link from this friend."""
    return {race.key for race in listing.races if listing.roster.find(race.friend) == friend}


def open_challenges(listing: Listing) -> list[Summary]:
    """The games that were played for any friend to answer, newest first."""
    return [game for game in listing.games if game.mode.invites and not game.invited]


def _played_out(game: Summary) -> Race:
    own, friend = game.seats
    scores = own.total, friend.total
    return Race(key_in(game), own.person, friend.person, scores, game.finished, game_id=game.id)


def _are_two(roster: Roster, own_id: str, friend_id: str) -> bool:
    return roster.find(own_id) != roster.find(friend_id)


def _latest(series: Series) -> int:
    games = [game.finished or game.started for game in (*series.to_play, *series.sent)]
    return max([*games, *(race.when for race in series.races)], default=0)

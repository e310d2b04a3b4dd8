"""Races and series. They follow from the cards here, in whatever order those came."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.record import FRIEND
from game.model.ids import derived_id
from game.model.marks import Caveat
from game.model.origins import is_race
from game.model.people import Person, Roster
from game.model.races import RaceCard, RaceDice
from game.model.summary import Summary
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats.statistics import Tally


class Race(NamedTuple):
    """Everyone's cards on one set of dice."""

    key: str
    cards: dict[Person, list[RaceCard]]
    """The best player first. A person's first card counts; the others are copies or other tries."""
    deleted: list[RaceCard]
    own: Person
    """Whose side this device is on: me, unless only someone else has played it here."""
    dice: RaceDice | None
    when: int

    def total(self, person: Person) -> int | None:
        """A person's score, if they have finished."""
        return self.cards[person][0].total if person in self.cards else None

    def tries(self, person: Person) -> list[RaceCard]:
        """A card for each of a person's different totals; or the one that has none yet."""
        tries: dict[int | None, RaceCard] = {}
        for card in self.cards.get(person, ()):
            if card.total is not None or not tries:
                tries[card.total] = tries.get(card.total, card).joined(card)
        return list(tries.values())

    @property
    def all_cards(self) -> list[RaceCard]:
        """Everyone's, with all their copies."""
        return [card for cards in self.cards.values() for card in cards]

    @property
    def totals(self) -> dict[Person, int]:
        """The scores of those who have finished, best first."""
        return {each: total for each in self.cards if (total := self.total(each)) is not None}

    @property
    def friends(self) -> list[Person]:
        """Everyone in it but `own`."""
        return [person for person in self.cards if person != self.own]

    @property
    def is_own_turn(self) -> bool:
        """Whether `own` is in it, and has yet to finish."""
        return bool(self.dice) and self.own in self.cards and self.total(self.own) is None


class Series(NamedTuple):
    """The races that two people have both finished, oldest first."""

    own: Person
    friend: Person
    races: list[Race]

    @property
    def margins(self) -> list[int]:
        """By how much `own` won each, or lost."""
        return [(r.total(self.own) or 0) - (r.total(self.friend) or 0) for r in self.races]

    @property
    def tally(self) -> Tally:
        """From the side of `own`."""
        return Tally.of(self.margins)


def card_in_doubt(race: Race, roster: Roster) -> RaceCard | None:
    """A game played here after a "That was me", which a friend says was someone else's.

    Until the player says which of the two they are, no result is theirs.
    """
    here = (card for card in race.all_cards if card.played_here)
    return next((card for card in here if roster.owner_of(card) != card.person), None)


def race_in_doubt(races: dict[str, Race], roster: Roster) -> str:
    """The key of a race that has such a card. Nobody plays on or sends before it is settled."""
    corrected = sorted(roster.corrected_races() & races.keys())
    return next((key for key in corrected if card_in_doubt(races[key], roster)), "")


def key_in(game: Summary, seat: int = 0) -> str:
    """The key of a seat's dice."""
    return RaceDice(game.rules, game.seed, game.seats[seat].lane).key


def guest_id(game_id: str, lane: int) -> str:
    """The id on the card of someone who gave no name in a group."""
    return derived_id(f"{game_id}/{lane}")


def all_races(listing: Listing, also: Iterable[str] = ()) -> dict[str, Race]:
    """By key, oldest first. An ordinary game whose dice have one of the keys `also` makes one."""
    keys = {*also, *(card.race for card in listing.cards)}
    keys |= {key_in(game) for game in listing.games if is_race(game.origin)}
    by_key: dict[str, list[RaceCard]] = {}
    for card in (*_cards_in_games(listing, keys), *listing.cards):
        by_key.setdefault(card.race, []).append(card)
    return oldest_first([_race(key, cards, listing.roster) for key, cards in by_key.items()])


def oldest_first(races: Iterable[Race]) -> dict[str, Race]:
    """Races by key, in the order in which they began."""
    return {race.key: race for race in sorted(races, key=lambda race: (race.when, race.key))}


async def all_series(races: dict[str, Race]) -> list[Series]:
    """Between people here and their friends, the latest first."""
    found: dict[tuple[Person, Person], list[Race]] = {}
    async for part in in_batches(list(races.values())):
        for race in part:
            totals = race.totals
            for friend in totals if race.own in totals else ():
                if friend != race.own:
                    found.setdefault((race.own, friend), []).append(race)
    series = [Series(*pair, both) for pair, both in found.items()]
    return sorted(series, key=lambda each: -each.races[-1].when)


def series_of(races: dict[str, Race], own: Person, friend: Person) -> Series:
    """The series of any two people."""
    shared = [race for race in races.values() if friend in race.cards]
    both = [race for race in shared if None not in (race.total(own), race.total(friend))]
    return Series(own, friend, both)


def _race(key: str, cards: list[RaceCard], roster: Roster) -> Race:
    by_person: dict[Person, list[RaceCard]] = {}
    deleted = []
    # A link may have a game that was played here under another name. It still counts only once.
    here = [card for card in cards if card.played_here]
    owners = {(roster.player_by_link(card), card.total): roster.owner_of(card) for card in here}
    for card in sorted(cards, key=_counting_first):
        person_id = roster.owner_of(card)
        if person_id := person_id and owners.get((person_id, card.total), person_id):
            person = roster.find(person_id) or Person(person_id)
            was_given = person_id != roster.id_of(card.person)  # Its name is then someone else's.
            by_person.setdefault(person, []).append(card._replace(name="") if was_given else card)
        elif card.total is not None:
            deleted.append(card)
    people_here = [person for person, own in by_person.items() if any(c.played_here for c in own)]
    ranked = sorted(by_person.items(), key=lambda each: (-_or_less(each[1][0].total), each[0].id))
    return Race(
        key,
        dict(ranked),
        deleted,
        own=roster.me if roster.me in by_person or not people_here else people_here[0],
        dice=next((card.dice for card in cards if card.dice), None),
        when=min(card.when for card in cards),
    )


def _counting_first(card: RaceCard) -> tuple[object, ...]:
    """Of two tries, one on known dice gives way; then one from elsewhere; then the higher."""
    return card.total is None, card.caveat is Caveat.KNOWN_DICE, not card.played_here, card.total


def _or_less(total: int | None) -> int:
    return -1 if total is None else total


def _cards_in_games(listing: Listing, keys: set[str]) -> Iterator[RaceCard]:
    for game in listing.games if keys else ():
        for place, seat in enumerate(game.seats if game.seed else ()):
            dice = RaceDice(game.rules, game.seed, seat.lane)
            if seat.computer or (key := dice.key) not in keys:
                continue
            card = RaceCard(
                key,
                listing.roster.id_of(seat.person) or guest_id(game.id, seat.lane),
                total=seat.total if game.finished else None,
                dice=dice,
                when=game.finished or game.started,
                game_id=game.id,
                seat=place,
            )
            if seat.kind == FRIEND:
                yield card
                continue
            yield card._replace(caveat=_caveat(game), played_here=True)
            if game.invited:
                yield RaceCard(key, listing.roster.id_of(game.invited), dice=dice, when=card.when)


def _caveat(game: Summary) -> Caveat:
    return Caveat.NONE if game.ranked else Caveat.HELPED if game.helped else Caveat.KNOWN_DICE

"""The summaries and cards of the database, kept in memory so that a list need not read them again.

Every write that touches them leaves a new random stamp in the database. This tab's own writes are
taken in as they happen. Any other stamp means that all has to be read afresh.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.formats import summaries
from game.model.people import YES, Person, Roster
from game.model.races import RaceCard
from game.model.summary import Summary
from game.storage.backends import Entries
from game.storage.batches import in_batches
from game.storage.cards import readable_cards
from game.storage.keys import ASIDE, CARD, SUMMARY

LISTED = (SUMMARY, CARD, ASIDE)
"""What the keys of its entries begin with."""

_CARDS_AT_A_TIME = 100


class Listing(NamedTuple):
    """A summary of every game, newest first, with their people and the cards from links."""

    games: list[Summary]
    unreadable: int
    roster: Roster
    """It has everyone in those games."""
    cards: list[RaceCard]
    """Those that came by link."""


class Catalogue:
    """The database's listed entries as of one stamp. With None for a stamp, it is out of date."""

    def __init__(self, stamp: str | None = None, entries: Entries | None = None) -> None:
        self.stamp = stamp
        self.games: list[Summary] = []
        """Newest first. A change makes a new list."""
        self.cards: list[RaceCard] = []
        self.unsound: set[str] = set()
        """The keys of summaries that are damaged or outdated."""
        self.unreadable: dict[str, str] = {}
        self._pending = dict(entries or {})
        self._games: dict[str, Summary] = {}
        self._cards: dict[str, list[RaceCard]] = {}
        self._seated: Counter[Person] = Counter()
        self._named: Counter[tuple[str, str]] = Counter()

    def note(self, changes: Entries) -> None:
        """Take in changed entries, to be read by the next `catch_up`."""
        self._pending |= {key: text for key, text in changes.items() if key.startswith(LISTED)}

    async def catch_up(self) -> None:
        """Read the entries that have changed, a few at a time."""
        while self._pending:
            pending, self._pending = self._pending, {}
            briefs = [key for key in pending if key.startswith(SUMMARY)]
            async for keys in in_batches(briefs):
                self._read_summaries({key: pending.pop(key) for key in keys})
            async for keys in in_batches(list(pending), _CARDS_AT_A_TIME):
                self._read_cards({key: pending[key] for key in keys})
            if briefs:
                self.games = newest_first(self._games.values())
            if pending:
                self.cards = [card for key in sorted(self._cards) for card in self._cards[key]]

    def people(self, roster: Roster) -> list[Person]:
        """Everyone who is in a game, and then everyone who has a card from a link."""
        races = roster.corrected_races()
        corrected = (card for card in self.cards if card.race in races) if races else ()
        named = self._named - Counter(
            (card.person, card.name) for card in corrected if roster.player_of(card) != card.person
        )
        friends = [Person(each, name, from_link=YES) for each, name in sorted(named)]
        return sorted(self._seated) + friends

    def _read_summaries(self, texts: Entries) -> None:
        self._seated -= people_in([self._games.pop(key) for key in texts if key in self._games])
        sound = {key: text for key, text in texts.items() if text and summaries.is_sound(text)}
        self.unsound -= texts.keys()
        self.unsound |= {key for key, text in texts.items() if text and key not in sound}
        games = summaries.read_summaries(sound.values())
        self._games |= zip(sound, games, strict=True)
        self._seated.update(people_in(games))

    def _read_cards(self, texts: Entries) -> None:
        for key, text in texts.items():
            self._named.subtract([(card.person, card.name) for card in self._cards.pop(key, ())])
            self.unreadable.pop(key, None)
            if key.startswith(CARD) and (cards := readable_cards(text)):
                self._cards[key] = cards
                self._named.update([(card.person, card.name) for card in cards])
            elif text:
                self.unreadable[key] = text


def newest_first(games: Iterable[Summary]) -> list[Summary]:
    """Games by when they ended, or else began."""
    return sorted(games, key=lambda game: (game.finished or game.started, game.id), reverse=True)


def people_in(games: Iterable[Summary]) -> Counter[Person]:
    """How many seats each person has in these games, under each of their names."""
    seats = Counter([(seat.person, seat.name, seat.human) for game in games for seat in game.seats])
    return Counter(
        {
            Person(each, name, from_link="" if here else YES): n
            for (each, name, here), n in seats.items()
        }
    )

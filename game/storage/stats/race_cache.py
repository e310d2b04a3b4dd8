"""The races of a listing, worked out again only where something has changed."""

import asyncio
from collections.abc import Collection, Iterable
from typing import TypeVar

from game.model.origins import is_race
from game.model.people import Person, Roster
from game.model.races import RaceCard
from game.model.summary import Summary
from game.storage.batches import in_batches
from game.storage.catalogue import Listing, newest_first
from game.storage.stats.races import Race, all_races, key_in, oldest_first

_RACES_AT_A_TIME = 100
_Item = TypeVar("_Item")


class RaceCache:
    """It gives what `all_races` would. A game or card that is the same object has not changed."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._listing: Listing | None = None
        self._games: dict[str, dict[int, Summary]] = {}
        self._cards: dict[str, dict[int, RaceCard]] = {}
        self._races: dict[str, Race] = {}

    async def races(self, listing: Listing, also: Collection[str] = ()) -> dict[str, Race]:
        """By key, oldest first. An ordinary game on dice with one of the keys `also` makes one."""

        async def in_turn() -> dict[str, Race]:
            async with self._lock:
                await self._follow(listing)
                more = self._work_out(
                    [key for key in also if key not in self._races], listing, also
                )
                return (
                    oldest_first([*self._races.values(), *more.values()]) if more else self._races
                )

        # If the caller gives up, the work must still be finished.
        return await asyncio.shield(in_turn())

    async def _follow(self, listing: Listing) -> None:
        before, self._listing = self._listing or listing._replace(games=[], cards=[]), listing
        stale = self._touched_by(before.roster, listing.roster)
        played: set[str] = set()
        async for games in in_batches(_changes(before.games, listing.games)):
            for game in games:
                keys = {key_in(game, at) for at, seat in enumerate(game.seats) if not seat.computer}
                for key in keys:
                    _toggle(self._games, key, game)
                played |= keys
        async for some in in_batches(list(played)):
            stale.update([key for key in some if key in self._races or self._may_be_race(key)])
        async for cards in in_batches(_changes(before.cards, listing.cards)):
            for card in cards:
                _toggle(self._cards, card.race, card)
                stale.add(card.race)
        if stale:
            races = {key: race for key, race in self._races.items() if key not in stale}
            async for part in in_batches(list(stale), _RACES_AT_A_TIME):
                races |= self._work_out(part, listing)
            self._races = oldest_first(races.values())

    def _may_be_race(self, key: str) -> bool:
        games = self._games[key].values()
        return bool(self._cards.get(key)) or any(is_race(game.origin) for game in games)

    def _work_out(
        self, keys: list[str], listing: Listing, also: Iterable[str] = ()
    ) -> dict[str, Race]:
        games = {game.id: game for key in keys for game in self._games.get(key, {}).values()}
        cards = [
            card for key in keys for card in sorted(self._cards.get(key, {}).values(), key=_card_id)
        ]
        races = all_races(listing._replace(games=newest_first(games.values()), cards=cards), also)
        return {key: races[key] for key in keys if key in races}

    def _touched_by(self, before: Roster, now: Roster) -> set[str]:
        """The keys of the races that read differently under the new roster."""
        if before is now:
            return set()
        if (before.me, before.salt) != (now.me, now.salt):
            return set(self._races)
        ids = [
            each
            for each in before.entries.keys() | now.entries.keys()
            if (before.find(each), before.entries.get(each))
            != (now.find(each), now.entries.get(each))
        ]
        people = {before.find(each) or Person(each) for each in ids}
        with_them = {key for key, race in self._races.items() if not people.isdisjoint(race.cards)}
        return with_them | before.corrected_races() | now.corrected_races()


def _changes(before: list[_Item], now: list[_Item]) -> list[_Item]:
    """The objects that have gone, or are new."""
    if before is now:
        return []
    old = dict(zip(map(id, before), before, strict=True))
    new = dict(zip(map(id, now), now, strict=True))
    both = old | new
    return [both[each] for each in old.keys() ^ new.keys()]


def _toggle(index: dict[str, dict[int, _Item]], key: str, item: _Item) -> None:
    """Take an object out from under a key, if it is there; else put it in."""
    items = index.setdefault(key, {})
    if items.pop(id(item), None) is None:
        items[id(item)] = item


def _card_id(card: RaceCard) -> str:
    return card.id

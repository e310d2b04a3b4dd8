"""A browser's storage with a short history, or a very long one."""

import asyncio
import json
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.record import HUMAN, Player
from game.engine.rule_sets import OFFICIAL
from game.formats.moves import card_of
from game.formats.race_links import write_race_link
from game.model import names
from game.model.game import Game
from game.model.ids import new_person_id
from game.model.marks import Caveat
from game.model.people import Person, Roster
from game.model.races import RaceCard, RaceDice
from game.storage.backends import MemoryDatabase, MemoryStorage
from game.storage.store import GameStore
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from tools.harness.games import shipped_table
from tools.intl import NodeIntl
from tools.site.cache import cached

_DIFFERENT_GAMES = 40
_START, _EVERY = 1_700_000_000, 3600


class Size(NamedTuple):
    """How much is stored. The player's own games in the series are among the `games`."""

    games: int
    people: int
    series: int
    results: int


SMALL, LARGE = Size(20, 4, 1, 3), Size(20_000, 200, 50, 150)


class Store(NamedTuple):
    """Both kinds of storage; and two links of the first series' friend, on new dice."""

    storage: dict[str, dict[str, str]]
    links: list[str]


def store_of(size: Size) -> Store:
    """It takes minutes to make the large one, so it is kept."""

    def make(folder: Path) -> None:
        (folder / "json").write_text(json.dumps(asyncio.run(_make(size))), encoding="utf-8")

    folder = cached("store", [Path(__file__), repr(size).encode()], make)
    return Store(*json.loads((folder / "json").read_text(encoding="utf-8")))


def finished(game: Game) -> Game:
    """The game, played to its end as Medium would."""
    table = shipped_table(OFFICIAL)
    *_steps, (_state, _move, end) = played_out(
        game.record, lambda s: choose("medium", s, table, None)
    )
    return Game.of(end, game.origin)._replace(mistakes=(36.5,) * len(end.players))


async def _make(size: Size) -> Store:
    names.use(NodeIntl())
    local, database = MemoryStorage(), MemoryDatabase()
    store = GameStore(local, database, print)
    roster = store.people.read()
    roster = roster.changed(roster.me.id, name="Me")
    for number in range(size.people - size.series - 1):
        roster, _person = roster.finding_or_adding(f"Guest {number}")
    store.people.change(roster)
    games, cards = _games(size, roster), list[RaceCard]()
    friends = [Person(new_person_id(), f"Friend {number}") for number in range(size.series)]
    for number in range(size.series * size.results):
        game, card = _race(f"race{number}", roster.me, friends[number % size.series])
        games.append(game)
        cards.append(card._replace(when=_START + _EVERY * len(games)))

    async def add(transaction: Any) -> None:
        for number, game in enumerate(games, 1):
            when = _START + _EVERY * number
            await transaction.add(game._replace(id=f"game{number}", started=when, finished=when))

    await store.change(add)
    await store.add_cards(cards, roster)
    await store.listing()
    earlier = [
        each._replace(dice=None, moves=b"")
        for game, card in list(zip(games[-len(cards) :], cards, strict=True))[:: size.series][:90]
        for each in (card, card_of(game.record, roster.me.id, Caveat.NONE))
    ]
    links = [[_race(seed, roster.me, friends[0])[1], *earlier] for seed in ("warm", "cold")]
    storage = {"local": local.entries, "database": database.entries}
    return Store(storage, ["#race=" + write_race_link(link) for link in links])


def _games(size: Size, roster: Roster) -> list[Game]:
    """Two in three against a rival, and the others against someone at the table."""
    me, others = roster.me.seated(), roster.people[1:]
    played = [
        finished(Game.new((me, Player("easy" if n % 3 else HUMAN, lane=1)), seed=str(n)))
        for n in range(_DIFFERENT_GAMES)
    ]
    games = []
    for number in range(size.games - size.series * size.results):
        record = (game := played[number % len(played)]).record._replace(seed=f"game{number}")
        if record.players[1].human:
            record = record._replace(players=(me, others[number % len(others)].seated(lane=1)))
        games.append(game._replace(record=record))
    return games


def _race(seed: str, me: Person, friend: Person) -> tuple[Game, RaceCard]:
    """Both make the same moves, which is as much work for the page as any others."""
    game = finished(Game.in_race(RaceDice(OFFICIAL.id, seed, 0), me.seated()))
    return game, card_of(game.record, friend.id, Caveat.NONE)._replace(name=friend.name)

"""The results of races that came by link, in the database. They are only ever added to."""

from collections.abc import Iterable

from game.engine.errors import RefusedError
from game.formats.fields import checksum, parse
from game.formats.people import race_from, write_race
from game.model.races import Race
from game.storage.filing import Filing
from game.storage.keys import RACE


async def stored_races(filing: Filing) -> tuple[list[Race], list[str]]:
    """The results, oldest first; and the entries that cannot be read."""
    races, unreadable = [], []
    for text in (await filing.items(RACE)).values():
        try:
            races.append(race_from(parse(text)))
        except RefusedError:
            unreadable.append(text)
    return sorted(races, key=lambda race: race.when), unreadable


async def add_races(filing: Filing, races: Iterable[Race]) -> None:
    """One that is there already stays, and gains only the games that it lacked."""
    stored = {_key(race): race for race in (await stored_races(filing))[0]}
    for race in races:
        key = _key(race)
        known = stored.get(key, race)
        stored[key] = known._replace(code=known.code or race.code)
        if await filing.text(key) != (text := write_race(stored[key])):
            filing.changes[key] = text


def _key(race: Race) -> str:
    return f"{RACE}{race.key}/{checksum(f'{race.own} {race.friend} {race.scores}')}"

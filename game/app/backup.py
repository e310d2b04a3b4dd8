"""Everything stored, as one JSON file; and merging such a file back in."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.app.fields import dump, field, parse, typed, versioned
from game.app.game import Game
from game.app.library import SUMMARY, Library, filed, readable
from game.app.saves import game_from, write_game
from game.app.settings import settings_from, write_settings
from game.app.shelf import ASIDE, GAME, aside_key, checksum
from game.app.summary import vouches_for
from game.engine.errors import MalformedError, RefusedError

VERSION = 1
KIND = "yahtzee-backup"
MAX_BYTES = 20 * 1024 * 1024
_BATCH = 10  # Games replayed between chances for the page to answer taps.


class Restored(NamedTuple):
    """How many of a backup's games were new or further on, and how many were here already."""

    added: int
    present: int


def check_size(size: int) -> None:
    """Refuse a file that is too large, before it is read."""
    if size > MAX_BYTES:
        raise MalformedError("file-too-large", most=MAX_BYTES // 2**20)


async def write_backup(library: Library) -> str:
    """The backup's text. Entries that cannot be read go in too, exactly as they are stored."""
    summaries = await library.archived(SUMMARY)
    shelved = library.shelf.items(GAME)
    unreadable = [*(library.shelf.items(ASIDE) | await library.archived(ASIDE)).values()]
    games: dict[str, str] = {}
    for key, text in [*(await library.archived(GAME)).items(), *shelved.items()]:
        if vouches_for(summaries.get(SUMMARY + key.removeprefix(GAME), ""), text):
            games[key] = text
        elif not (game := readable(text)):
            unreadable.append(text)
        elif game.touched:
            games[key] = text
    lines = ",\n".join(games.values())
    return (
        f'{{"kind":"{KIND}","version":{VERSION},\n'
        f'"settings":{write_settings(library.shelf.settings())},\n'
        f'"unreadable":{dump(sorted(set(unreadable)))},\n'
        f'"games":[\n{lines}\n]}}\n'
    )


async def restore(
    library: Library, raw: bytes, progress: Callable[[float], None] = lambda _share: None
) -> Restored:
    """Merge a backup into the library, all of it or none. Raises RefusedError."""
    check_size(len(raw))
    value = parse(raw)
    if not isinstance(value, dict) or value.get("kind") != KIND:
        raise MalformedError("not-a-backup")
    data = versioned(value, VERSION)
    settings = settings_from(field(data, "settings", dict))
    unreadable = [typed(text, str, "unreadable") for text in field(data, "unreadable", list, [])]
    changes = {aside_key(text): text for text in unreadable}
    shelved = library.shelf.items(GAME)
    here = await library.archive.items(GAME) | shelved
    entries, added = field(data, "games", list), 0
    for number, entry in enumerate(entries, 1):
        try:
            game = _merged(game_from(entry), here)
        except RefusedError as error:
            raise RefusedError("backup-game", number=number, why=error) from error
        if game:
            changes |= filed(game)
            here[GAME + game.id] = changes[GAME + game.id]
            added += 1
        if number % _BATCH == 0:
            progress(number / len(entries))
            await asyncio.sleep(0)
    await library.archive.write(changes)
    for key, text in shelved.items():
        if key in changes and library.shelf.get(key) == text:
            library.shelf.put(key, changes[key])
    library.shelf.change_settings(settings.chosen() | library.shelf.settings().chosen())
    return Restored(added, len(entries) - added)


def _merged(game: Game, here: dict[str, str]) -> Game | None:
    """What to store for a backup's game: None if it is here already, or as far on.

    If the stored game of that id took another course, both are kept.
    """
    text = here.get(GAME + game.id)
    if text is None:
        return game
    if text == write_game(game):
        return None
    mine, events = readable(text), game.record.events
    if mine and mine.record[:3] == game.record[:3]:  # The same players, seed and start.
        shared = min(len(events), len(mine.record.events))
        if mine.record.events[:shared] == events[:shared]:
            further = game._replace(assisted=game.assisted or mine.assisted)
            return further if len(events) > shared else None
    return _merged(game.second_course(f"copy-{checksum(write_game(game))}"), here)

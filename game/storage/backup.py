"""Backing up all that is stored, and merging a backup in."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.formats.backups import read_backup, write_backups
from game.formats.saves import game_from, start_time
from game.storage.filing import GAMES_AT_A_TIME, Filing
from game.storage.keys import aside_key
from game.storage.races import add_races
from game.storage.settings import SettingsStore
from game.storage.store import Contents, GameStore


class Restored(NamedTuple):
    """How many of a backup's games were new or further on, and how many were here already."""

    added: int
    present: int


def backup_files(contents: Contents, settings: SettingsStore) -> list[bytes]:
    """The backup. Entries that cannot be read go in too, exactly as they are stored."""
    return write_backups(
        settings.read(), contents.roster, contents.races, contents.unreadable, contents.games
    )


async def restore(
    games: GameStore, settings: SettingsStore, raw: bytes, progress: Callable[[float], None]
) -> Restored:
    """Merge a backup in, all of it or none. Settings chosen here stay. Raises RefusedError."""
    backup = read_backup(raw)
    # Oldest first, so that of two games on the same dice the first is the one that counts.
    entries = sorted(enumerate(backup.games, 1), key=lambda entry: start_time(entry[1]))

    async def merge(filing: Filing) -> int:
        await filing.fetch_all_games()
        filing.changes |= {aside_key(text): text for text in backup.unreadable}
        await add_races(filing, backup.races)
        added = 0
        for done, (number, entry) in enumerate(entries, 1):
            try:
                game = game_from(entry)
            except RefusedError as error:
                raise RefusedError("backup-game", number=number, why=error) from error
            added += (await filing.add(game)).is_news
            if done % GAMES_AT_A_TIME == 0:
                progress(done / len(entries))
                await asyncio.sleep(0)
        return added

    added = await games.change(merge)
    games.people.keep(games.people.read().joined_by(backup.roster))
    settings.change(backup.settings.chosen() | settings.read().chosen())
    return Restored(added, len(entries) - added)

"""Every stored game: those on the shelf, and the finished ones filed in the archive.

Where both hold a game, the shelf's copy is the newer.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from game.app.game import Game
from game.app.saves import read_game, write_game
from game.app.shelf import ASIDE, GAME, LAST, Shelf, aside_key
from game.app.stores import Archive, StorageError
from game.app.summary import Summary, is_sound, read_summaries, summarise, write_summary
from game.app.tables import Tables
from game.engine.errors import RefusedError

SUMMARY = "summary:"
PLAYED = "played:"
_BATCH = 500  # Summaries read between chances for the page to answer taps.


class Listing(NamedTuple):
    """All games, newest first, and the count of entries that could not be read."""

    games: list[Summary]
    unreadable: int


def filed(game: Game) -> dict[str, str]:
    """A game's entries in the archive."""
    text = write_game(game)
    return {GAME + game.id: text, SUMMARY + game.id: write_summary(game, text)}


def readable(text: str | None) -> Game | None:
    """The game in `text`, or None if there is none that this release can read."""
    try:
        return read_game(text) if text else None
    except RefusedError:
        return None


class Library:
    """Finds, lists, files and deletes games."""

    def __init__(self, shelf: Shelf, archive: Archive) -> None:
        self.shelf = shelf
        self.archive = archive
        self._tidying = asyncio.Lock()

    async def archived(self, prefix: str) -> dict[str, str]:
        """The archive's entries under a prefix; none, and a report, if it cannot be opened."""
        with self._reporting():
            return await self.archive.items(prefix)
        return {}

    async def game(self, game_id: str) -> Game | None:
        """The game with this id, if there is one. Raises RefusedError if it cannot be read."""
        text = self.shelf.get(GAME + game_id)
        if text is None:
            with self._reporting():
                text = await self.archive.get(GAME + game_id)
        try:
            return None if text is None else read_game(text)
        except RefusedError as error:
            raise RefusedError("save-unreadable", why=error) from error

    async def listing(self) -> Listing:
        """Every game in brief."""
        stored = list((await self.archived(SUMMARY)).items())
        games: dict[str, Summary] = {}
        stale = []
        for start in range(0, len(stored), _BATCH):
            sound = []
            for key, text in stored[start : start + _BATCH]:
                if is_sound(text):
                    sound.append(text)
                else:
                    stale.append(key.removeprefix(SUMMARY))
            games.update({summary.id: summary for summary in read_summaries(sound)})
            await asyncio.sleep(0)
        others = [await self._summarise_afresh(game_id) for game_id in stale]
        others += [readable(text) for text in self.shelf.items(GAME).values()]
        games.update({game.id: summarise(game) for game in others if game and game.touched})
        aside = self.shelf.items(ASIDE) | await self.archived(ASIDE)
        newest_first = sorted(games.values(), key=lambda g: g.finished or g.started, reverse=True)
        return Listing(newest_first, others.count(None) + len(aside))

    async def delete(self, game_id: str, day: str = "") -> None:
        """Forget a game. For a daily game of that `day`, remember that it was attempted."""
        with self._reporting():
            await self.archive.write({GAME + game_id: None, SUMMARY + game_id: None})
        self.shelf.remove(GAME + game_id)
        if self.shelf.get(LAST) == game_id:
            self.shelf.put(LAST, "")
        if day:
            self.shelf.put(PLAYED + day, "1")

    async def tidy(self, in_use: str, tables: Tables) -> None:
        """File finished games in the archive and drop unplayed ones, but not those still wanted.

        If the archive refuses, games stay on the shelf, where they are just as usable.
        """
        async with self._tidying:
            for key, text in self.shelf.items(GAME).items():
                wanted = key.removeprefix(GAME) in (in_use, self.shelf.get(LAST))
                idle = '"finished":' in text or '"events":""' in text  # Spares most replays.
                if wanted or not idle or not (game := readable(text)):
                    continue
                if game.finished:
                    with suppress(StorageError):
                        await self._file(game, text, tables)
                elif not game.touched and self.shelf.get(key) == text:
                    self.shelf.remove(key)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError:
            self.shelf.report(RefusedError("archive-unavailable"))

    async def _file(self, game: Game, text: str, tables: Tables) -> None:
        from game.app.completion import completed

        key = GAME + game.id
        entries = filed(await completed(game, tables))
        if (old := await self.archive.get(key)) and not readable(old):
            entries[aside_key(old)] = old
        # At each wait, the game may have been deleted or changed.
        if self.shelf.get(key) == text:
            await self.archive.write(entries)
        if self.shelf.get(key) == text:
            self.shelf.remove(key)

    async def _summarise_afresh(self, game_id: str) -> Game | None:
        game = readable(await self.archive.get(GAME + game_id))
        if game:
            with suppress(StorageError):  # It is only a cache, and is made again next time.
                await self.archive.write(filed(game))
        return game

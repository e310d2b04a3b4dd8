"""Working out what to write to the database, so that all of it is written at once or none."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.engine.record import Record
from game.formats.saves import read_game, write_game
from game.formats.summaries import write_summary
from game.model.game import Game
from game.model.origins import PositionGame
from game.model.people import Roster
from game.storage.backends import Database
from game.storage.copies import reconcile
from game.storage.keys import DELETED, GAME, SUMMARY, aside_key, dice_key

GAMES_AT_A_TIME = 5
"""How many games a long transaction replays between chances for the page to answer taps."""
_PRESENT = "1"  # For an entry whose key says it all.


class Filed(NamedTuple):
    """A game as the database now has it, and whether it brought new moves."""

    game: Game
    is_news: bool


@lru_cache(16)  # One transaction reads a game several times.
def readable(text: str | None) -> Game | None:
    """The game in `text`, or None if there is none that this release can read."""
    try:
        return read_game(text) if text else None
    except RefusedError:
        return None


class Transaction:
    """The database as it would be after some changes. Reading it raises StorageError."""

    roster: Roster
    """The people, as they are to be written. The store sets this before any work."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._found: dict[str, str | None] = {}
        self._read_whole: tuple[str, ...] = ()
        self.changes: dict[str, str | None] = {}

    async def commit(self) -> bool:
        """Write the changes. False, and nothing written, if another tab got in between."""
        expected = {key: self._found[key] for key in self.changes if key in self._found}
        return not self.changes or await self._database.write(self.changes, expected)

    async def fetch(self, keys: Iterable[str]) -> None:
        """Read these entries in one go, ahead of their use."""
        missing = [key for key in keys if key not in self._found]
        self._found |= {key: None for key in missing if key.startswith(self._read_whole)}
        if missing := [key for key in missing if key not in self._found]:
            self._found |= await self._database.get(missing)

    async def text(self, key: str) -> str | None:
        """The entry under a key."""
        if key in self.changes:
            return self.changes[key]
        await self.fetch([key])
        return self._found[key]

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""
        if prefix not in self._read_whole:
            self._found = {**await self._database.items(prefix), **self._found}
            self._read_whole += (prefix,)
        entries = (self._found | self.changes).items()
        return {key: text for key, text in entries if text is not None and key.startswith(prefix)}

    async def texts_of(self, game_ids: Iterable[str]) -> dict[str, str | None]:
        """The stored texts of some games, by id."""
        return {game_id: await self.text(GAME + game_id) for game_id in game_ids}

    async def game(self, game_id: str) -> Game | None:
        """The readable game with this id."""
        return readable(await self.text(GAME + game_id))

    async def is_deleted(self, game_id: str) -> bool:
        """Whether the player has deleted the game with this id."""
        return await self.text(DELETED + game_id) is not None

    async def add_open(self, games: list[Game]) -> None:
        """File games from local storage."""
        await self.fetch([prefix + game.id for game in games for prefix in (GAME, DELETED)])
        for game in games:
            if game.touched:
                await self.add(game)

    async def add(self, game: Game, *, even_if_deleted: bool = False) -> Filed | None:
        """File a copy of a game, by the rule for two copies. None if that game was deleted."""
        if await self.is_deleted(game.id):
            if not even_if_deleted:
                return None
            self.changes[DELETED + game.id] = None
        text = await self.text(GAME + game.id)
        stored = game if text == write_game(game) else readable(text)
        if not stored:
            if text:
                self.set_aside(text)
            self._put(game)
            return Filed(game, is_news=game.touched)
        outcome = reconcile(stored, game)
        if outcome.arriving.id != game.id:
            return await self.add(outcome.arriving, even_if_deleted=even_if_deleted)
        if outcome.stored.id != game.id:
            await self.add(outcome.stored, even_if_deleted=True)
        if outcome.arriving != stored:
            self._put(outcome.arriving)
        return Filed(outcome.arriving, is_news=outcome.arriving.journal != stored.journal)

    async def delete(self, game_id: str) -> None:
        """Remove a game, and note that, so that no copy in another tab brings it back."""
        self.changes |= {GAME + game_id: None, SUMMARY + game_id: None, DELETED + game_id: _PRESENT}

    def summarise(self, game: Game, text: str) -> None:
        """Write what follows from a stored game: its summary, and that its dice have been seen."""
        self.changes[SUMMARY + game.id] = write_summary(game, text)
        if game.journal and not isinstance(game.origin, PositionGame):
            self.note_dice(game.record)

    def note_dice(self, record: Record) -> None:
        """Note that every player's dice in this game have been seen here."""
        for player in record.players if record.seed else ():
            self.changes[dice_key(record.seed, player.lane)] = _PRESENT

    async def has_seen_dice(self, record: Record) -> bool:
        """Whether the first player's dice have been played or watched here."""
        return await self.text(dice_key(record.seed, record.players[0].lane)) is not None

    def set_aside(self, text: str) -> None:
        """Keep an entry that cannot be read, for a release that can."""
        self.changes[aside_key(text)] = text

    def _put(self, game: Game) -> None:
        if game.touched:
            self.changes[GAME + game.id] = text = write_game(game)
            self.summarise(game, text)

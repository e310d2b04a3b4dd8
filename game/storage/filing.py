"""Working out what to write to the database, so that all of it is written at once or none."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.formats.fields import dump
from game.formats.saves import read_game, write_game
from game.formats.summaries import write_summary
from game.model.game import Game
from game.model.modes import Mark
from game.storage.backends import Database
from game.storage.copies import parted, reconcile
from game.storage.keys import DELETED, DICE, GAME, SUMMARY, aside_key, dice_key
from game.storage.traces import Claim, Deletion, Right, read_trace

GAMES_AT_A_TIME = 10
"""How many games a long filing replays between chances for the page to answer taps."""


class Filed(NamedTuple):
    """What a copy became, and whether it brought moves that were not there."""

    game: Game
    is_news: bool


@lru_cache(16)  # Filing reads a game several times.
def readable(text: str | None) -> Game | None:
    """The game in `text`, or None if there is none that this release can read."""
    try:
        return read_game(text) if text else None
    except RefusedError:
        return None


class Filing:
    """The database as it would be after some changes. Reading it raises StorageError."""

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

    async def fetch_all_games(self) -> None:
        """Read all that filing any game can need."""
        for prefix in (GAME, DELETED, DICE):
            await self.items(prefix)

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

    async def add_open(self, games: list[Game]) -> None:
        """File games from local storage, but not those left over from before their deletion."""
        await self.fetch([key for game in games for key in _keys_for(game)])
        for game in games:
            deletion = read_trace(Deletion, await self.text(DELETED + game.id))
            if game.touched and not (deletion and deletion.covers(game)):
                await self.add(game)

    async def add(self, game: Game) -> Filed:
        """File a copy of a game, by the rule for two copies."""
        await self.fetch(_keys_for(game))
        text = await self.text(GAME + game.id)
        stored = game if text == write_game(game) else readable(text)
        if stored:
            return await self._add_beside(stored, game)
        deletion = read_trace(Deletion, await self.text(DELETED + game.id))
        revived = deletion.revived(game) if deletion else game
        if revived is None or (text and not game.journal):
            return await self.add(parted(game, None))
        if text:
            self.changes[aside_key(text)] = text
        if deletion:
            self.changes[DELETED + game.id] = None
        return Filed(await self.put(revived), is_news=revived.touched)

    async def put(self, game: Game) -> Game:
        """Write a game with its summary, marked if another had its dice first."""
        game = await self._claim_dice(game)
        if game.touched:
            text = write_game(game)
            self.changes[GAME + game.id] = text
            self.changes[SUMMARY + game.id] = write_summary(game, text)
        return game

    async def delete(self, game_id: str) -> None:
        """Remove a game, leaving a trace of how far it had got."""
        game = await self.game(game_id)
        self.changes |= {GAME + game_id: None, SUMMARY + game_id: None}
        if game and game.journal:
            self.changes[DELETED + game_id] = dump(Deletion.of(game))

    async def watch(self, replay: Game) -> None:
        """Note that a replay has shown its dice."""
        for key in _dice_keys(replay):
            if await self.text(key) is None:
                self.changes[key] = dump(Claim("", Right.WATCHED))

    async def _add_beside(self, stored: Game, game: Game) -> Filed:
        fates = reconcile(stored, game)
        if fates.arriving.id != game.id:
            return await self.add(fates.arriving)
        if fates.stored.id != game.id:
            await self.add(fates.stored)
        kept = await self._claim_dice(fates.arriving)
        if write_game(kept) != await self.text(GAME + game.id):
            await self.put(kept)
        return Filed(kept, is_news=kept.journal != stored.journal)

    async def _claim_dice(self, game: Game) -> Game:
        """Note who had these dice first. If that was another game, this one is marked."""
        if not game.marks.isdisjoint((Mark.SEEN, Mark.COPY)):
            return game
        given = game.mode.shared_dice or game.mode.known_dice
        mine = Claim(game.id, Right.GIVEN if given else Right.DRAWN)
        for key in _dice_keys(game):
            first = read_trace(Claim, await self.text(key))
            if first and first.game_id == game.id:
                continue
            if game.journal and (first is None or first.right < mine.right):
                self.changes[key] = dump(mine)
                if first and (displaced := await self.game(first.game_id)):
                    await self.put(displaced)
            elif first and game.mode.shared_dice:
                return game.marked(Mark.SEEN)
        return game


def _dice_keys(game: Game) -> list[str]:
    """None for dice that no other game can have."""
    record = game.record
    if not record.seed or game.mode.from_position:
        return []
    return [dice_key(record.seed, player.lane) for player in record.players]


def _keys_for(game: Game) -> list[str]:
    return [GAME + game.id, DELETED + game.id, *_dice_keys(game)]

"""The one owner of stored games.

A move goes to local storage at once, and is filed in the database soon after. Wherever two copies
meet, `copies.reconcile` decides. A method that cannot read or write what it must raises
StorageError, so that "none" and "done" are always true.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from game.engine.errors import RefusedError
from game.formats.saves import read_game, write_game
from game.formats.summaries import is_sound, read_summaries, vouches_for
from game.model.game import DAILY_ID, Game
from game.model.people import Roster
from game.model.races import Race
from game.model.summary import Summary, summarise
from game.storage.backends import Database, LocalStorage, StorageError
from game.storage.bookmarks import Bookmarks
from game.storage.copies import parted
from game.storage.filing import Filing, readable
from game.storage.keys import ASIDE, GAME, SUMMARY
from game.storage.open_games import OpenGames
from game.storage.people import PeopleStore
from game.storage.races import add_races, stored_races
from game.storage.upgrade import bookmark_old_games, sound_summaries, upgrade

Result = TypeVar("Result")
_SUMMARIES_AT_A_TIME = 500
_KEPT_OPEN = 12  # Unfinished games in local storage; older ones are left to the database.


class Listing(NamedTuple):
    """Games, newest first, and the count of entries that could not be read."""

    games: list[Summary]
    unreadable: int
    roster: Roster
    """It has everyone in those games."""
    races: list[Race]
    """The results that came by link, oldest first."""


class Contents(NamedTuple):
    """The stored texts of games, and of entries that could not be read."""

    games: list[str]
    unreadable: list[str]
    roster: Roster
    races: list[Race]


class GameStore:
    """One tab's way to the games that all tabs share."""

    def __init__(
        self, local: LocalStorage, database: Database, report: Callable[[RefusedError], None]
    ) -> None:
        self.people = PeopleStore(local, report)
        self._local = local
        self._database = database
        self._open = OpenGames(local)
        self._bookmarks = Bookmarks(local, database)
        self._writing = asyncio.Lock()
        bookmark_old_games(self._open, self._bookmarks)

    @property
    def all_saved(self) -> bool:
        """Whether every game would outlast this page."""
        return self._open.all_written

    def save(self, game: Game) -> Game:
        """Keep a game at once. Returns what it became; call `file` soon."""
        return self._open.save(game)

    def caught_up(self, game: Game) -> Game:
        """What a game becomes beside the moves that other tabs have just made."""
        return self._open.caught_up(game)

    def open_games(self) -> list[Game]:
        """The games that are, or lately were, on some tab's board."""
        return [game for game_id in self._open.ids() for game in self._open.copies(game_id)]

    def bookmark(self, address: str, game_id: str) -> None:
        """Have an address resume a game. The empty address resumes the last game."""
        self._bookmarks.put(address, game_id)

    def take_in(self, game: Game) -> None:
        """Keep a game that was begun elsewhere. Its address resumes it, unless it has another."""
        game = self.save(game)
        found_by_id = game.mode.shared_dice
        if not found_by_id and not self._bookmarks.at_hand(game.address):
            self._bookmarks.put(game.address, game.id)

    def open_at(self, address: str) -> Game | None:
        """The game that an address resumes, if that is known at once."""
        return next(iter(self._open.copies(self._bookmarks.at_hand(address) or "")), None)

    async def bookmarked(self, address: str) -> str | None:
        """The id of the game that an address resumes."""
        game_id = self._bookmarks.at_hand(address)
        return await self._bookmarks.filed(address) if game_id is None else game_id

    async def find(self, game_id: str) -> Game | None:
        """The game with this id, if there is one. Raises RefusedError if it is unreadable."""
        copies = self._open.copies(game_id)
        try:
            text = await (await self._filing_of(copies)).text(GAME + game_id)
        except StorageError:
            if not copies:
                raise
            # An open game can go on: if the database proves to know better, filing settles that.
            return self._open.caught_up(copies[0])
        if text is None and copies:
            return None if copies[0].touched else copies[-1]  # Deleted; or never worth filing.
        text = text or self._open.text(game_id)
        try:
            game = read_game(text) if text else None
        except RefusedError as error:
            raise RefusedError("save-unreadable", why=error) from error
        if game and self._open.caught_up(game).id != game_id:
            await self._look(_as_it_is)  # A copy that lost is still open under this id.
        return game

    async def standing(self, game: Game) -> Game:
        """What a game in play becomes beside what is stored: continued, marked, or a copy."""
        filing = await self._filing_of(self._open.copies(game.id))
        return (await filing.add(game)).game

    async def attempt(self, fresh: Game) -> Game:
        """The attempt at a daily game or challenge: the stored one, or else `fresh`.

        That is unranked if an earlier attempt is gone or unreadable, or the dice have been seen.
        """
        filing = await self._look(_as_it_is)
        if self._open.text(fresh.id) and not self._open.copies(fresh.id):
            fresh = await filing.game(fresh.id) or parted(fresh, None)
        return (await filing.add(fresh)).game

    async def file(self) -> None:
        """Bring the database up to the open games. Raises RefusedError if one is in memory only."""
        try:
            await self.change(_as_it_is)
        except StorageError as error:
            self._open.write_refused()
            if not self.all_saved:
                raise RefusedError("not-saved", why=self._open.refusal) from error

    async def change(self, work: Callable[[Filing], Awaitable[Result]]) -> Result:
        """File the open games and do `work`, all or nothing. It may be done more than once."""
        return await self._transact(work, must_write=True)

    async def delete(self, game_id: str) -> None:
        """Forget a game, but for a trace that keeps it from counting twice."""
        await self.change(lambda filing: filing.delete(game_id))
        self._open.drop(game_id)

    async def watch(self, replay: Game) -> None:
        """Note that a replay has shown its dice, so that no later play of them counts."""
        await self.change(lambda filing: filing.watch(replay))

    async def add(self, game: Game) -> Game:
        """Keep a game that is not on the board. Returns what it became."""
        return (await self.change(lambda filing: filing.add(game))).game

    async def add_races(self, races: list[Race]) -> None:
        """Keep results that came by link."""
        await self.change(lambda filing: add_races(filing, races))

    async def tidy(self, in_use: str) -> None:
        """Leave finished and old games to the database, and drop unplayed ones.

        The game `in_use` and the last one stay open, as do all that the database would not take.
        """
        with suppress(StorageError):
            filed = await self.change(lambda filing: filing.texts_of(self._open.ids()))
            games = sorted(self.open_games(), key=lambda game: -game.started)
            recent = [game.id for game in games if game.touched and not game.finished][:_KEPT_OPEN]
            wanted = {in_use, self._bookmarks.at_hand(""), *recent}
            for game_id in {game.id for game in games} - wanted:
                copies = self._open.copies(game_id)
                if all(not g.touched or write_game(g) == filed.get(game_id) for g in copies):
                    self._open.drop(game_id)
            self._bookmarks.prune(set(self._open.ids()))

    async def listing(self) -> Listing:
        """Every game in brief."""

        async def briefs(filing: Filing) -> tuple[list[str], int, list[Race]]:
            sound = await sound_summaries(filing)
            damaged = len(await filing.items(SUMMARY)) - len(sound)
            races, unreadable = await self._races_and_unreadable(filing)
            return sound, damaged + len(unreadable), races

        texts, unreadable, races = await self._look(briefs)
        games: list[Summary] = []
        for start in range(0, len(texts), _SUMMARIES_AT_A_TIME):
            games += read_summaries(texts[start : start + _SUMMARIES_AT_A_TIME])
            await asyncio.sleep(0)
        return self._listing(games, unreadable, races)

    async def daily_games(self) -> list[Summary]:
        """The daily games in brief. It takes no longer for all the others that are stored."""
        briefs = await self._look(lambda filing: filing.items(SUMMARY + DAILY_ID))
        return read_summaries(filter(is_sound, briefs.values()))

    def open_listing(self) -> Listing:
        """The games that can be listed while the database cannot be read."""
        games = {game.id: summarise(game) for game in self.open_games() if game.touched}
        return self._listing(games.values(), len(self._open.unreadable()), [])

    async def contents(self) -> Contents:
        """All that is stored, for a backup."""
        filing = await self._look(_as_it_is)
        briefs = await filing.items(SUMMARY)
        races, unreadable = await self._races_and_unreadable(filing)
        contents = Contents([], unreadable, self.people.read(), races)
        for key, text in sorted((await filing.items(GAME)).items()):
            brief = briefs.get(SUMMARY + key.removeprefix(GAME), "")
            if vouches_for(brief, text) or readable(text):
                contents.games.append(text)
            else:
                contents.unreadable.append(text)
        return contents

    def open_contents(self) -> Contents:
        """What can be backed up while the database cannot be read."""
        games = [write_game(game) for game in self.open_games() if game.touched]
        return Contents(games, self._open.unreadable(), self.people.read(), [])

    def _listing(self, games: Iterable[Summary], unreadable: int, races: list[Race]) -> Listing:
        newest_first = sorted(games, key=lambda game: game.finished or game.started, reverse=True)
        seats = [(seat.person, seat.name) for game in newest_first for seat in game.seats]
        seats += [seat for race in races for seat in ((race.friend, race.signed), (race.own, ""))]
        return Listing(newest_first, unreadable, self.people.meet(dict.fromkeys(seats)), races)

    async def _races_and_unreadable(self, filing: Filing) -> tuple[list[Race], list[str]]:
        races, damaged = await stored_races(filing)
        aside = (await filing.items(ASIDE)).values()
        return races, sorted({*self._open.unreadable(), *aside, *damaged})

    async def _filing_of(self, copies: list[Game]) -> Filing:
        """The database as it will be once these copies of one open game are filed."""
        filing = Filing(self._database)
        await filing.add_open(copies)
        return filing

    async def _look(self, work: Callable[[Filing], Awaitable[Result]]) -> Result:
        """Like `change`, for work that only reads: it succeeds even if nothing can be written."""
        return await self._transact(work, must_write=False)

    async def _transact(
        self, work: Callable[[Filing], Awaitable[Result]], *, must_write: bool
    ) -> Result:
        async with self._writing:
            while True:
                filing, bookmarks = Filing(self._database), self._bookmarks.unfiled()
                await upgrade(filing, self._local)
                taken = {game_id: self._open.copies(game_id) for game_id in self._open.ids()}
                await filing.add_open([game for copies in taken.values() for game in copies])
                result = await work(filing)
                filing.changes |= bookmarks
                filed = await filing.texts_of(taken)
                try:
                    if await filing.commit():
                        break
                except StorageError:
                    if must_write:
                        raise
                    return result
            self._bookmarks.settle(bookmarks)
            for game_id, copies in taken.items():
                self._open.settle(game_id, copies, filed[game_id])
            return result


async def _as_it_is(filing: Filing) -> Filing:
    return filing

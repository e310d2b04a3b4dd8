"""The one owner of stored games and people.

A move goes to local storage at once, and is filed in the database soon after. Wherever two copies
meet, `copies.reconcile` decides. A method that cannot read or write what it must raises
StorageError, so that "none" and "done" are always true.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.engine.dice import new_seed
from game.engine.errors import RefusedError
from game.engine.record import Record
from game.formats import summaries
from game.formats.backups import Contents
from game.formats.people import write_roster
from game.formats.saves import read_game, write_game
from game.model.game import DAILY_ID, Game
from game.model.marks import Mark
from game.model.origins import is_race
from game.model.people import Roster
from game.model.races import RaceCard
from game.model.summary import Summary, summarise
from game.storage.backends import Database, LocalStorage, NotSavedError, StorageError
from game.storage.bookmarks import Bookmarks
from game.storage.cards import add_cards, stored_cards
from game.storage.catalogue import LISTED, Catalogue, Listing, newest_first, people_in
from game.storage.copies import next_id
from game.storage.drills import MissedDrills
from game.storage.keys import (
    ASIDE,
    DELETED,
    GAME,
    LAYOUT,
    LAYOUT_VERSION,
    OLD_RESULT,
    ROSTER,
    STAMP,
    SUMMARY,
    aside_key,
)
from game.storage.open_games import OpenGames
from game.storage.people import PeopleStore, readable_roster
from game.storage.transaction import Transaction, readable
from game.storage.upgrade import bookmark_old_games, renew

if TYPE_CHECKING:
    from game.storage.stats.race_cache import RaceCache
    from game.storage.stats.races import Race

Result = TypeVar("Result")
_RENEWED_AT_A_TIME = 50
_KEPT_OPEN = 12  # Unfinished games in local storage; older ones are left to the database.


class GameStore:
    """The stored games and people, which all tabs share."""

    def __init__(
        self, local: LocalStorage, database: Database, report: Callable[[RefusedError], None]
    ) -> None:
        self.people = PeopleStore(local, report)
        self.drills = MissedDrills(local, report)
        self.on_upgrade: Callable[[float], None] = lambda _share: None
        """Is told how far a long upgrade has got, and last of all 1."""
        self._local = local
        self._database = database
        self._open = OpenGames(local)
        self._bookmarks = Bookmarks(local, database)
        self._writing = asyncio.Lock()
        self._cataloguing = asyncio.Lock()
        self._catalogue = Catalogue()
        self._race_cache: RaceCache | None = None
        self._layout: str | None = None
        bookmark_old_games(self._open, self._bookmarks)

    async def find_people(self) -> None:
        """Take up the database's roster, before anyone is seated: a crash may have lost ours."""
        with suppress(StorageError):  # The first transaction joins the two.
            if filed := readable_roster((await self._database.get([ROSTER]))[ROSTER]):
                self.people.take_up(filed)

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

    def is_bookmarked(self, address: str, game_id: str) -> bool:
        """Whether an address resumes this open game."""
        return self._bookmarks.at_hand(address) == game_id

    def take_in(self, game: Game) -> None:
        """Keep a game that was begun elsewhere. Its address resumes it, unless it has another."""
        game = self.save(game)
        found_by_id = game.day or is_race(game.origin)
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
            text = await (await self._transaction_of(copies)).text(GAME + game_id)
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

    async def newer_copy(self, game: Game) -> Game | None:
        """What a game in play becomes beside what is stored. None if it has been deleted."""
        filed = await (await self._transaction_of(self._open.copies(game.id))).add(game)
        return filed and filed.game

    async def attempt(self, fresh: Game) -> Game:
        """The stored game with the id of `fresh`; or else `fresh`, unranked if its dice were seen.

        After an attempt that was deleted or is unreadable, the next one has another id.
        """
        transaction = await self._look(_as_it_is)
        while not (stored := await transaction.game(fresh.id)):
            is_unreadable = self._open.text(fresh.id) or await transaction.text(GAME + fresh.id)
            if not (is_unreadable or await transaction.is_deleted(fresh.id)):
                break
            fresh = fresh._replace(id=next_id(fresh))
        game = stored or fresh
        is_known = not game.journal and await transaction.has_seen_dice(game.record)
        return game.marked(Mark.SEEN) if is_known else game

    async def file(self) -> None:
        """Bring the database up to date. Raises RefusedError if something is in memory only."""
        try:
            await self.change(_as_it_is)
        except StorageError as error:
            self._open.write_refused()
            if not self.all_saved:
                raise NotSavedError("not-saved", why=self._open.refusal) from error
            if self.people.refusal:
                raise RefusedError("people-not-saved", why=self.people.refusal) from error

    async def change(self, work: Callable[[Transaction], Awaitable[Result]]) -> Result:
        """File the open games and do `work`, all or nothing. It may be done more than once."""
        return await self._transact(work, must_write=True)

    async def delete(self, game_id: str) -> None:
        """Forget a game."""
        await self.change(lambda transaction: transaction.delete(game_id))
        self._open.drop(game_id)

    async def note_dice(self, replay: Record) -> None:
        """Note that a replay has shown its dice, so that no later game on them counts."""

        async def note(transaction: Transaction) -> None:
            transaction.note_dice(replay)

        await self.change(note)

    async def add_cards(self, cards: list[RaceCard], roster: Roster) -> None:
        """Keep cards, together with what `roster` knows of their players."""

        async def add(transaction: Transaction) -> None:
            transaction.roster = transaction.roster.joined(roster.facts)
            await add_cards(transaction, cards)

        await self.change(add)

    async def set_aside(self) -> list[str]:
        """The entries that were moved out of the way, because they could not be read."""
        return [*self._open.set_aside(), *(await self._database.items(ASIDE)).values()]

    def forget_aside(self, texts: list[str]) -> None:
        """Remove from local storage entries that have now been read."""
        for text in texts:
            self._local.remove(aside_key(text))

    async def is_outdated(self) -> bool:
        """Whether an earlier release has left work that the first listing would have to do."""
        if self._layout != LAYOUT_VERSION:
            self._layout = (await self._database.get([LAYOUT]))[LAYOUT]
        return self._layout != LAYOUT_VERSION

    async def tidy(self, in_use: str) -> None:
        """Leave finished and old games to the database, and drop unplayed ones.

        The game `in_use` and the last one stay open, as do all that the database would not take.
        """
        with suppress(StorageError):
            filed = await self.change(lambda transaction: transaction.texts_of(self._open.ids()))
            games = sorted(self.open_games(), key=lambda game: -game.started)
            recent = [game.id for game in games if game.touched and not game.finished][:_KEPT_OPEN]
            wanted = {in_use, self._bookmarks.at_hand(""), *recent}
            for game_id in {game.id for game in games} - wanted:
                copies = self._open.copies(game_id)
                if all(not g.touched or write_game(g) == filed.get(game_id) for g in copies):
                    self._open.drop(game_id)
            self._bookmarks.prune(set(self._open.ids()))

    async def listing(self) -> Listing:
        """Every game in brief, and every card that came by link."""
        # If the caller gives up half way, the catalogue must still be finished.
        catalogue = await asyncio.shield(self._current_catalogue())
        unreadable = {*self._open.unreadable(), *catalogue.unreadable.values()}
        roster = self.people.meet(catalogue.people(self.people.read()))
        count = len(catalogue.unsound) + len(unreadable)
        return Listing(catalogue.games, count, roster, catalogue.cards)

    async def races(self, listing: Listing, also: Collection[str] = ()) -> "dict[str, Race]":
        """A listing's races, as `all_races` gives them."""
        from game.storage.stats.race_cache import RaceCache

        self._race_cache = self._race_cache or RaceCache()
        return await self._race_cache.races(listing, also)

    async def upgrade(self) -> None:
        """Bring up to date what an earlier release has left, a little at a time."""
        if await self.is_outdated():
            await self.listing()

    async def daily_games(self) -> list[Summary]:
        """The daily games in brief. It takes no longer for all the others that are stored."""
        await self.upgrade()
        briefs = await self._look(lambda transaction: transaction.items(SUMMARY + DAILY_ID))
        return summaries.read_summaries(filter(summaries.is_sound, briefs.values()))

    def open_listing(self) -> Listing:
        """The games that can be listed while the database cannot be read."""
        games = {game.id: summarise(game) for game in self.open_games() if game.touched}
        roster = self.people.meet(sorted(people_in(games.values())))
        return Listing(newest_first(games.values()), len(self._open.unreadable()), roster, [])

    async def contents(self) -> Contents:
        """All that is stored, for a backup."""
        await self.listing()  # It upgrades what is old, and finds everyone who is in a game.
        transaction = await self._look(_as_it_is)
        briefs = await transaction.items(SUMMARY)
        cards, unreadable = await self._cards_and_unreadable(transaction)
        # Old results are still there if there was no room to upgrade them.
        unreadable += (await transaction.items(OLD_RESULT)).values()
        contents = Contents([], unreadable, self.people.read(), cards)
        for key, text in sorted((await transaction.items(GAME)).items()):
            brief = briefs.get(SUMMARY + key.removeprefix(GAME), "")
            if summaries.vouches_for(brief, text) or readable(text):
                contents.games.append(text)
            else:
                contents.unreadable.append(text)
        return contents

    def open_contents(self) -> Contents:
        """What can be backed up while the database cannot be read."""
        games = [write_game(game) for game in self.open_games() if game.touched]
        return Contents(games, self._open.unreadable(), self.people.read(), [])

    async def _current_catalogue(self) -> Catalogue:
        """The catalogue, once outdated summaries and old results have been made anew."""
        async with self._cataloguing:
            before = self._catalogue
            await self._look(self._check_catalogue)
            catalogue = self._catalogue
            await catalogue.catch_up()
            if catalogue is not before:
                work = [*sorted(catalogue.unsound), *await self._database.items(OLD_RESULT)]
                if work or await self.is_outdated():
                    await self._renew(work)
                    await catalogue.catch_up()
            return catalogue

    async def _check_catalogue(self, transaction: Transaction) -> None:
        stamp = await transaction.text(STAMP) or ""
        if stamp != self._catalogue.stamp:
            parts = [await self._database.items(prefix) for prefix in LISTED]
            self._catalogue = Catalogue(stamp, parts[0] | parts[1] | parts[2])

    async def _renew(self, keys: list[str]) -> None:
        """Each few are written by themselves, so moves are saved meanwhile."""
        try:
            for start in range(0, len(keys), _RENEWED_AT_A_TIME):
                if start:
                    self.on_upgrade(start / len(keys))
                transaction = await self._look(
                    partial(renew, keys[start : start + _RENEWED_AT_A_TIME])
                )
                self._catalogue.note(transaction.changes)  # Even if another tab has written since.
        finally:
            self.on_upgrade(1)
        with suppress(StorageError):
            await self._database.write({LAYOUT: LAYOUT_VERSION}, {})

    async def _cards_and_unreadable(
        self, transaction: Transaction
    ) -> tuple[list[RaceCard], list[str]]:
        cards, damaged = await stored_cards(transaction)
        aside = (await transaction.items(ASIDE)).values()
        return cards, sorted({*self._open.unreadable(), *aside, *damaged})

    async def _transaction_of(self, copies: list[Game]) -> Transaction:
        """The database as it will be once these copies of one open game are filed."""
        transaction = Transaction(self._database)
        await transaction.add_open(copies)
        return transaction

    async def _look(self, work: Callable[[Transaction], Awaitable[Result]]) -> Result:
        """Like `change`, for work that only reads: it succeeds even if nothing can be written."""
        return await self._transact(work, must_write=False)

    async def _transact(
        self, work: Callable[[Transaction], Awaitable[Result]], *, must_write: bool
    ) -> Result:
        async with self._writing:
            while True:
                transaction, bookmarks = Transaction(self._database), self._bookmarks.unfiled()
                open_keys = [key + each for each in self._open.ids() for key in (GAME, DELETED)]
                await transaction.fetch([ROSTER, STAMP, *open_keys])  # Each trip takes a frame.
                filed_roster = await self._begin_with_people(transaction)
                taken = {game_id: self._open.copies(game_id) for game_id in self._open.ids()}
                await transaction.add_open([game for copies in taken.values() for game in copies])
                result = await work(transaction)
                transaction.changes |= bookmarks
                if not filed_roster or transaction.roster.facts != filed_roster.facts:
                    transaction.changes[ROSTER] = write_roster(transaction.roster)
                filed = await transaction.texts_of(taken)
                stamps = await _stamp(transaction)
                try:
                    if await transaction.commit():
                        break
                except StorageError:
                    if must_write:
                        raise
                    self._catalogue.note(transaction.changes)
                    self._catalogue.stamp = None
                    return result
            if stamps and self._catalogue.stamp == stamps[0]:
                self._catalogue.note(transaction.changes)
                self._catalogue.stamp = stamps[1]
            self._bookmarks.settle(bookmarks)
            self.people.take_up(transaction.roster)
            for game_id, copies in taken.items():
                self._open.settle(game_id, copies, filed[game_id])
            return result

    async def _begin_with_people(self, transaction: Transaction) -> Roster | None:
        """Give a transaction the roster of both stores. Returns the database's own."""
        text = await transaction.text(ROSTER)
        if filed := readable_roster(text):
            self.people.take_up(filed)
        elif text:
            transaction.set_aside(text)
        transaction.roster = self.people.read()
        return filed


async def _stamp(transaction: Transaction) -> tuple[str, str] | None:
    """Give a new stamp to a change in what is listed. Returns the old stamp and the new."""
    if not any(key.startswith(LISTED) for key in transaction.changes):
        return None
    before = await transaction.text(STAMP) or ""
    after = transaction.changes[STAMP] = new_seed()
    return before, after


async def _as_it_is(transaction: Transaction) -> Transaction:
    return transaction

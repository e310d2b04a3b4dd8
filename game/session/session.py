"""The game in use: commits each move, saves it, and plays the computer's turns."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from game.engine.errors import IllegalError, RefusedError
from game.engine.record import Player
from game.engine.state import Keep, Move, Roll
from game.model.game import Game
from game.model.marks import Mark
from game.model.origins import PositionGame, has_real_dice, is_own, is_race
from game.model.people import Roster
from game.model.players import people_count
from game.model.races import RaceCard, RaceDice
from game.session.tables import Tables
from game.storage.backends import StorageError
from game.storage.store import GameStore

Change = Callable[[Game], Game]

# Seconds that the computer waits, so that its turn can be followed. Its throw takes half a second.
_BEFORE_ROLLING, _SHOWING_DICE, _SHOWING_KEEP = 0.55, 1.05, 0.35
_PACES = {"normal": 1.0, "fast": 0.4, "instant": 0.0}
# The tab that made the last move also plays the computer's; another steps in only after this long.
_OTHER_TAB_SECONDS = 3
# Filing waits for a pause in the play, unless the game is over or has no other safe place.
_LULL_SECONDS = 1
_RETRY_SECONDS = 3


class Session:
    """The game on the board, and whatever happens in it without a person.

    One task plays the computers' turns. Any change cancels it, so no game gets an outdated move.
    """

    def __init__(
        self,
        store: GameStore,
        tables: Tables,
        spawn: Callable[[Awaitable[None]], "asyncio.Future[None]"],
        report: Callable[[RefusedError], None],
    ) -> None:
        self._game = Game.new()
        self.visiting = False
        """The game is only being looked at: it is not saved, and cannot be changed."""
        self.pace = "normal"
        self._store = store
        self._tables = tables
        self._spawn = spawn
        self._report = report
        self.watchers: list[Callable[[Game | None], None]] = []
        """Called once a change is saved; with the game before it, if this tab made the change."""
        self.on_deleted: Callable[[], object] = lambda: None
        """Called on finding that the game on the board has been deleted in another tab."""
        self._filing: asyncio.TimerHandle | None = None
        self._task: asyncio.Future[None] | None = None
        self._hurry = asyncio.Event()

    @property
    def game(self) -> Game:
        """The game on the board, with its people as they are called now."""
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        self._game = self._store.people.with_current_names(game)

    @property
    def busy(self) -> bool:
        """Whether it is a computer's or a friend's turn."""
        return not self.game.state.over and not self.game.mover.human

    @property
    def in_mid_game(self) -> bool:
        """Whether a new game would interrupt this one."""
        return self.game.touched and not self.game.state.over

    @property
    def is_round_a_table(self) -> bool:
        """Whether people are playing who leave the device alone for minutes on end."""
        game, people = self.game, people_count(self.game.record.players)
        is_shared = has_real_dice(game.origin) or (
            people > 1 and not isinstance(game.origin, PositionGame)
        )
        return is_shared and not (self.visiting or game.finished)

    @property
    def hurried(self) -> bool:
        """Whether the computer is playing without pauses."""
        return not _PACES[self.pace] or self._hurry.is_set()

    def open(self, game: Game, *, visiting: bool = False, save: bool = True) -> None:
        """Put a game on the table. The one before stays stored."""
        self.game, self.visiting = self._store.caught_up(game), visiting
        if save and not visiting:
            self._save()
        self._tell_watchers(None)
        self.resume()

    def act(self, change: Change) -> None:
        """Make a person's move. Raises IllegalError, changing nothing, if it is not allowed."""
        if self.busy:
            raise IllegalError("not-your-turn")
        self.amend(change)

    def amend(self, change: Change) -> None:
        """Change the game whoever's turn it is, as undo does."""
        if self.visiting:
            raise IllegalError("game-over")
        if self._commit(change):
            self.resume()

    def mark(self, mark: Mark) -> None:
        """Note something about the game on the board."""
        if not self.visiting and mark not in self.game.marks:
            self.follow_other_tab()
            self._commit(lambda game: game.marked(mark))

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Put other people in the game's seats, even if it is only being looked at."""
        before, roster = self.game, self._store.people.read()
        if is_race(before.origin) and before.finished:  # Links may still have the old names.
            key = RaceDice.of(before.record).key
            for was, now, card in zip(
                before.record.players, players, before.state.cards, strict=True
            ):
                if now.person not in ("", was.person):
                    given = RaceCard(key, was.person, total=card.total)
                    roster = roster.with_card_given(given, now.person)
            self._store.people.change(roster)
        if self.visiting:
            self._become(self._store.save(self.game.seating(players).revised()))
            self._file_later(0, self.file)
        else:
            self.amend(lambda game: game.seating(players))

    def change_people(self, roster: Roster) -> None:
        """Store a change to the people in both stores now, and show it on the board."""
        self._store.people.change(roster)
        self.follow_other_tab()
        self._file_later(0, self.file)

    async def load_opponents(self) -> None:
        """Load what the computers play from, so that a missing file is reported early."""
        if not self.game.state.over:
            await self._tables.for_players(self.game.record.players, self.game.state.rules)

    def skip(self) -> None:
        """Finish the computers' turns at once; if they stopped for want of a table, try again."""
        if self._task is None or self._task.done():
            self.resume()
        self._hurry.set()

    def resume(self, patience: float = 0) -> None:
        """Start whatever has to happen next without a person, after `patience` seconds."""
        if self._task:
            self._task.cancel()
        self._hurry.clear()
        pending = self.busy or self.game.state.over
        self._task = self._spawn(self._carry_on(patience)) if pending else None

    def follow_other_tab(self) -> bool:
        """Take up another tab's changes to this game, and new names. Says whether it moved."""
        return self._become(self._store.caught_up(self.game))

    async def refresh(self, *, quietly: bool = False) -> None:
        """Take up what the database knows of this game, if it can be read."""
        if not is_own(self.game.origin):
            return
        asked = self.game
        with suppress(StorageError):
            newer = await self._store.newer_copy(asked)
            if self.game is not asked:
                return  # The filing of the newer move asks again.
            if newer:
                self._become(newer, quietly=quietly)
            else:
                self.on_deleted()

    async def file(self) -> None:
        """Have the database take the open games now."""
        if self._filing:
            self._filing.cancel()
        try:
            await self._store.file()
        except RefusedError:
            self._file_later(_RETRY_SECONDS, self._file_again)
            raise
        await self.refresh()

    async def _file_again(self) -> None:
        with suppress(RefusedError):  # The player has been told.
            await self.file()

    def _file_later(self, seconds: float, file: Callable[[], Awaitable[None]]) -> None:
        if self._filing:
            self._filing.cancel()
        loop = asyncio.get_running_loop()
        self._filing = loop.call_later(seconds, lambda: self._spawn(file()))

    def _become(self, game: Game, *, quietly: bool = False) -> bool:
        """Replace the game by what the store makes of it. Says whether the table changed."""
        before, self.game = self.game, game
        if self.game == before:
            return False
        moved = _table(game) != _table(before)
        if game.id != before.id and game.journal and not self.visiting:
            self._save()
            self._report(RefusedError("forked"))
        elif moved and not quietly:
            self._report(RefusedError("other-tab"))
        self._tell_watchers(None)
        if moved:
            self.resume(_OTHER_TAB_SECONDS)
        return moved

    def _commit(self, change: Change) -> bool:
        """Save, then show. If another tab moved first, its move stands and this one is dropped."""
        if self.follow_other_tab():
            return False
        before = self.game
        self.game = change(before).revised()
        self._save()
        self._tell_watchers(before)
        return True

    def _tell_watchers(self, before: Game | None) -> None:
        for watcher in self.watchers:
            watcher(before)

    def _save(self) -> None:
        game = self.game = self._store.save(self.game)
        if game.address:
            self._store.bookmark(game.address, game.id)
        # A position link or an old score pad is a detour: the game before it is still the last.
        if not (isinstance(game.origin, PositionGame) or game.finished):
            self._store.bookmark("", game.id)
        can_wait = self._store.all_saved and not game.finished
        self._file_later(_LULL_SECONDS if can_wait else 0, self.file)

    async def _carry_on(self, patience: float) -> None:
        if patience:
            await self._wait(patience)
        try:
            while self.busy:
                turn = self._computer_turn if self.game.mover.computer else self._friends_turn
                if not await turn():
                    return
                await asyncio.sleep(0)
        except RefusedError as trouble:
            self._report(trouble)
            return
        if self.game.state.over:
            await self._complete()

    async def _computer_turn(self) -> bool:
        """Play the rest of one turn. Says whether the game is still this task's to play."""
        level, seats = self.game.mover.kind, len(self.game.record.players)
        table, odds = await self._tables.for_level(level, self.game.state.rules, seats)
        from game.strategy.opponents import choose
        from game.strategy.turn import think_ahead

        await think_ahead(table, self.game.state)
        if not self.game.state.dice:
            await self._pause(_BEFORE_ROLLING)
            if not self._commit(Game.roll):
                return False
        while True:
            await self._pause(_SHOWING_DICE)
            move = choose(level, self.game.state, table, odds)
            if not isinstance(move, Keep):
                return self._commit(as_change(move))
            if not self._commit(partial(Game.keep, faces=move.faces)):
                return False
            await self._pause(_SHOWING_KEEP)
            if not self._commit(Game.roll):
                return False

    async def _friends_turn(self) -> bool:
        """Like `_computer_turn`, for a turn that a friend has played already."""
        while self.busy:
            await self._pause(_SHOWING_DICE if self.game.state.dice else _BEFORE_ROLLING)
            event = self.game.friends_next()
            if isinstance(event, Roll) and self.game.state.dice:
                if not self._commit(partial(Game.holding, held=event.held)):
                    return False
                await self._pause(_SHOWING_KEEP)
            if not self._commit(Game.play_friend):
                return False
        return True

    async def _pause(self, seconds: float) -> None:
        if not self.hurried:
            await self._wait(seconds * _PACES[self.pace])

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._hurry.wait()

    async def _complete(self) -> None:
        from game.session.completion import completed

        ended = self.game
        whole = await completed(ended, self._tables)
        if whole == ended:
            return

        def complete(game: Game) -> Game:
            return game._replace(origin=whole.origin, mistakes=whole.mistakes)

        if self.visiting:
            self._become(complete(self.game))
        else:
            self._commit(complete)


def _table(game: Game) -> object:
    """What a move changes."""
    return game.journal, game.record.events, game.held, game.draft


def as_change(move: Move) -> Change:
    """The change that makes a move, once the dice that it keeps are held."""
    return Game.roll if isinstance(move, Keep) else lambda game: game.score(move.box)

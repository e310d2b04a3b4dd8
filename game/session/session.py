"""The game in use: commits each action, saves it, and plays the computer's turns."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from game.engine.errors import IllegalError, RefusedError
from game.engine.state import Keep, Move
from game.model.game import Game
from game.model.modes import Mark
from game.session.tables import Tables
from game.storage.backends import StorageError
from game.storage.store import GameStore
from game.strategy.levels import needs_odds

Action = Callable[[Game], Game]

# Seconds that the computer waits, so that its turn can be followed.
_BEFORE_ROLLING, _SHOWING_DICE, _SHOWING_KEEP = 0.45, 0.7, 0.35
_PACES = {"normal": 1.0, "fast": 0.4, "instant": 0.0}
# The tab that made the last move also plays the computer's; another steps in only after this long.
_OTHER_TAB_SECONDS = 3
# Filing waits for a lull in the play, unless the game is over or has no other safe place.
_LULL_SECONDS = 1


class Listener(Protocol):
    """Whoever shows the game."""

    def changed(self, before: Game | None) -> None:
        """The game changed and is saved. `before` is given if this tab made the change."""

    def report(self, trouble: RefusedError) -> None:
        """Something went wrong that the player should know."""

    def spawn(self, work: Awaitable[None]) -> "asyncio.Future[None]":
        """Run `work` in the background."""


class Session:
    """One cancellable task does all that follows a change, so no game gets a stale move."""

    def __init__(self, store: GameStore, tables: Tables, listener: Listener, game: Game) -> None:
        self.game = game
        self.visiting = False
        """The game is only being looked at: it is not saved, and cannot be changed."""
        self.pace = "normal"
        self._store = store
        self._tables = tables
        self._listener = listener
        self._filing: asyncio.TimerHandle | None = None
        self._task: asyncio.Future[None] | None = None
        self._hurry = asyncio.Event()

    @property
    def busy(self) -> bool:
        """Whether it is a computer's turn."""
        return not self.game.state.over and not self.game.mover.human

    @property
    def hurried(self) -> bool:
        """Whether the computer is playing without pauses."""
        return not _PACES[self.pace] or self._hurry.is_set()

    def open(self, game: Game, *, visiting: bool = False, save: bool = True) -> None:
        """Put a game on the table. The one before stays stored."""
        self.game, self.visiting = self._store.caught_up(game), visiting
        if save and not visiting:
            self._save()
        self._listener.changed(None)
        self.resume()

    def act(self, action: Action) -> None:
        """Make a person's move. Raises IllegalError, changing nothing, if it is not allowed."""
        if self.busy:
            raise IllegalError("not-your-turn")
        self.amend(action)

    def amend(self, action: Action) -> None:
        """Change the game whoever's turn it is, as undo does."""
        if self.visiting:
            raise IllegalError("game-over")
        if self._commit(action):
            self.resume()

    def mark(self, mark: Mark) -> None:
        """Note something about the game in hand."""
        if not self.visiting and mark not in self.game.marks:
            self.follow_other_tab()
            self._commit(lambda game: game.marked(mark))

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
        self._task = self._listener.spawn(self._carry_on(patience)) if pending else None

    def follow_other_tab(self) -> bool:
        """Take up what another tab has just done to this game. Says whether it moved."""
        return self._become(self._store.caught_up(self.game))

    async def refresh(self) -> None:
        """Take up what the database knows of this game, if it can be read."""
        if not self.game.mode.own:
            return
        asked = self.game
        with suppress(StorageError):
            standing = await self._store.standing(asked)
            if self.game is asked:  # Otherwise the filing of the newer move asks again.
                self._become(standing)

    async def file(self) -> None:
        """Have the database take the open games now."""
        if self._filing:
            self._filing.cancel()
        await self._store.file()
        await self.refresh()

    def _become(self, game: Game) -> bool:
        """Replace the game by what the store makes of it. Says whether the table changed."""
        before, self.game = self.game, game
        if game == before:
            return False
        moved = (game.journal, game.held, game.draft) != (before.journal, before.held, before.draft)
        if game.id != before.id and game.journal and not self.visiting:
            self._save()
            self._listener.report(RefusedError("forked"))
        elif moved:
            self._listener.report(RefusedError("other-tab"))
        self._listener.changed(None)
        if moved:
            self.resume(_OTHER_TAB_SECONDS)
        return moved

    def _commit(self, action: Action) -> bool:
        """Save, then show. If another tab moved first, its move stands and this one is dropped."""
        if self.follow_other_tab():
            return False
        before = self.game
        self.game = action(before)._replace(revision=before.revision + 1)
        self._save()
        self._listener.changed(before)
        return True

    def _save(self) -> None:
        game = self.game = self._store.save(self.game)
        if game.address:
            self._store.bookmark(game.address, game.id)
        # A position link or an old score pad is a detour: the game before it is still the last.
        if not (game.mode.from_position or game.finished):
            self._store.bookmark("", game.id)
        if self._filing:
            self._filing.cancel()
        delay = _LULL_SECONDS if self._store.all_saved and not game.finished else 0
        loop = asyncio.get_running_loop()
        self._filing = loop.call_later(delay, lambda: self._listener.spawn(self.file()))

    async def _carry_on(self, patience: float) -> None:
        if patience:
            await self._wait(patience)
        try:
            while self.busy:
                if not await self._computer_turn():
                    return
                await asyncio.sleep(0)
        except RefusedError as trouble:
            self._listener.report(trouble)
            return
        if self.game.state.over:
            await self._complete()

    async def _computer_turn(self) -> bool:
        """Play the rest of one turn. Says whether the game is still this task's to play."""
        from game.strategy.opponents import choose

        level, rules = self.game.mover.kind, self.game.state.rules
        table = await self._tables.values(rules)
        contest = needs_odds(level) and len(self.game.record.players) > 1
        odds = await self._tables.odds(rules) if contest else None
        if not self.game.state.dice:
            await self._pause(_BEFORE_ROLLING)
            if not self._commit(Game.roll):
                return False
        while True:
            await self._pause(_SHOWING_DICE)
            move = choose(level, self.game.state, table, odds)
            if not isinstance(move, Keep):
                return self._commit(making(move))
            if not self._commit(partial(Game.keep, faces=move.faces)):
                return False
            await self._pause(_SHOWING_KEEP)
            if not self._commit(Game.roll):
                return False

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
            return game._replace(rival=whole.rival, mistakes=whole.mistakes)

        if self.visiting:
            self._become(complete(self.game))
        else:
            self._commit(complete)


def making(move: Move) -> Action:
    """The action that makes a move, once the dice that it keeps are held."""
    return Game.roll if isinstance(move, Keep) else lambda game: game.score(move.box)

"""The game in use: commits each action, saves it, and plays the computer's turns."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from game.app.game import Game, new_id
from game.app.saves import read_game, write_game
from game.app.shelf import GAME, LAST, Shelf
from game.app.tables import Tables
from game.engine.errors import IllegalError, RefusedError
from game.engine.state import Keep
from game.strategy.levels import needs_odds

# Seconds that the computer waits, so that its turn can be followed.
_BEFORE_ROLLING, _SHOWING_DICE, _SHOWING_KEEP = 0.45, 0.7, 0.35
_PACES = {"normal": 1.0, "fast": 0.4, "instant": 0.0}
# The tab that made the last move also plays the computer's; another steps in only after this long.
_OTHER_TAB_SECONDS = 3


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

    def __init__(self, shelf: Shelf, tables: Tables, listener: Listener, game: Game) -> None:
        self.game = game
        self.visiting = False
        """The game is only being looked at: it is not saved, and cannot be changed."""
        self.pace = "normal"
        self._shelf = shelf
        self._tables = tables
        self._listener = listener
        self._stored: str | None = None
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
        """Put a game on the table. The one before stays stored, unless nothing happened in it."""
        if not self.game.touched and game.id != self.game.id and self._is_as_stored():
            self._shelf.remove(GAME + self.game.id)
        self.game, self.visiting = game, visiting
        self._stored = self._shelf.get(GAME + game.id)
        if self._stored is not None and not visiting:
            try:
                self.game = read_game(self._stored)  # The caller's copy may be an older one.
            except RefusedError:
                self._shelf.set_aside(self._stored)
        if save and not visiting:
            self._save()
        self._listener.changed(None)
        self.resume()

    def act(self, action: Callable[[Game], Game]) -> None:
        """Make a person's move. Raises IllegalError, changing nothing, if it is not allowed."""
        if self.busy:
            raise IllegalError("not-your-turn")
        self.amend(action)

    def amend(self, action: Callable[[Game], Game]) -> None:
        """Change the game whoever's turn it is, as undo does."""
        if self.visiting:
            raise IllegalError("game-over")
        if self._commit(action(self.game)):
            self.resume()

    def mark_assisted(self) -> None:
        """Note that the game has had help."""
        if not (self.game.assisted or self.game.state.over):
            self.amend(lambda game: game._replace(assisted=True))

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
        """Take up what another tab has done to this game. Says whether there was anything."""
        text = self._shelf.get(GAME + self.game.id)
        if self.visiting or text is None or text == self._stored:
            return False
        self._stored = text
        try:
            self.game = read_game(text)
        except RefusedError:
            self._shelf.set_aside(text)
            return False
        self._listener.report(RefusedError("other-tab"))
        self._listener.changed(None)
        self.resume(_OTHER_TAB_SECONDS)
        return True

    def _is_as_stored(self) -> bool:
        return self._shelf.get(GAME + self.game.id) == self._stored

    def _commit(self, game: Game) -> bool:
        """Save, then show. If another tab moved first, its move stands and this one is dropped."""
        if self.follow_other_tab():
            return False
        if self.game.touched and not self._is_as_stored():
            # Another tab filed or deleted it; writing under its id could replace the filed game.
            game = game.second_course(new_id())
            self._listener.report(RefusedError("forked"))
        before, self.game = self.game, game
        self._save()
        self._listener.changed(before)
        return True

    def _save(self) -> None:
        game = self.game
        self._stored = write_game(game)
        self._shelf.put(GAME + game.id, self._stored)
        # A position link or an old score pad is a detour: the game before it is still the last.
        if not (game.record.start.dice or game.finished) and self._shelf.get(LAST) != game.id:
            self._shelf.put(LAST, game.id)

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
            if not self._commit(self.game.roll()):
                return False
        while True:
            await self._pause(_SHOWING_DICE)
            move = choose(level, self.game.state, table, odds)
            if not isinstance(move, Keep):
                return self._commit(self.game.score(move.box))
            if not self._commit(self.game.keep(move.faces)):
                return False
            await self._pause(_SHOWING_KEEP)
            if not self._commit(self.game.roll()):
                return False

    async def _pause(self, seconds: float) -> None:
        if not self.hurried:
            await self._wait(seconds * _PACES[self.pace])

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._hurry.wait()

    async def _complete(self) -> None:
        from game.app.completion import completed

        game = await completed(self.game, self._tables)
        if game == self.game:
            return
        if self.visiting or not self._is_as_stored():
            self.game = game
            self._listener.changed(None)
        else:
            self._commit(game)

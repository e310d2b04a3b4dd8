"""The drills that were missed, kept until they are solved."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.state import State
from game.formats.drills import Missed, missed_from, write_missed
from game.formats.fields import parse
from game.storage.aside import set_aside
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import DRILLS

_MOST = 100


class MissedDrills:
    """The store of missed drills.

    Where local storage is full, a miss comes back only within its own drill.
    """

    def __init__(self, local: LocalStorage, report: Callable[[RefusedError], None]) -> None:
        self._local = local
        self._report = report

    def of(self, habit: str) -> list[State]:
        """A habit's, oldest first."""
        return [state for name, state in self.read() if name == habit]

    def note(self, habit: str, state: State, *, solved: bool) -> None:
        """Keep a position that was missed, or let go of one that was solved."""
        missed = [entry for entry in self.read() if entry != (habit, state)]
        self._write(missed if solved else [*missed, (habit, state)])

    def add(self, missed: Missed) -> None:
        """Take in those of a backup."""
        if missed:
            self._write(list(dict.fromkeys([*missed, *self.read()])))

    def read(self) -> Missed:
        """All of them, oldest first. Unreadable ones are set aside and reported."""
        text = self._local.get(DRILLS)
        if not text:
            return []
        try:
            return missed_from(parse(text))
        except RefusedError as error:
            set_aside(self._local, DRILLS, text)
            self._report(RefusedError("drills-unreadable", why=error))
            return []

    def _write(self, missed: Missed) -> None:
        with suppress(StorageError):
            self._local.put(DRILLS, write_missed(missed[-_MOST:]))

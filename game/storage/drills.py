"""The drills that were missed, kept until they are solved."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.state import State
from game.formats.drills import Missed, read_missed, write_missed
from game.storage.aside import set_aside
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import DRILLS

_MOST = 100


class MissedDrills:
    """Where local storage is full, a miss comes back only within its own drill."""

    def __init__(self, local: LocalStorage, report: Callable[[RefusedError], None]) -> None:
        self._local = local
        self._report = report

    def of(self, habit: str) -> list[State]:
        """A habit's, oldest first."""
        return [state for name, state in self._read() if name == habit]

    def note(self, habit: str, state: State, *, solved: bool) -> None:
        """Keep a position that was missed, or let go of one that was solved."""
        missed = [entry for entry in self._read() if entry != (habit, state)]
        if not solved:
            missed.append((habit, state))
        with suppress(StorageError):
            self._local.put(DRILLS, write_missed(missed[-_MOST:]))

    def _read(self) -> Missed:
        text = self._local.get(DRILLS)
        if not text:
            return []
        try:
            return read_missed(text)
        except RefusedError as error:
            set_aside(self._local, DRILLS, text)
            self._report(RefusedError("drills-unreadable", why=error))
            return []

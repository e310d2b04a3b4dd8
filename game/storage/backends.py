"""What the game needs of a browser's two kinds of storage."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from game.engine.errors import RefusedError

Entries = Mapping[str, str | None]
"""Texts by key. None stands for no entry."""


class NotSavedError(RefusedError):
    """A game could be stored nowhere."""


class StorageError(RefusedError):
    """Storage refused: its cause is "no-room" or "no-access"."""


@contextmanager
def reading_games() -> Iterator[None]:
    """Turns storage's refusal into one that tells the player what could not be done."""
    try:
        yield
    except StorageError as error:
        raise RefusedError("games-unread", why=error) from error


class LocalStorage(Protocol):
    """localStorage, or a stand-in.

    Small, and answers at once. It reaches the disk late, so a crash can set it back.
    """

    def get(self, key: str) -> str | None:
        """The text under a key."""

    def put(self, key: str, text: str) -> None:
        """Store text. Raises StorageError."""

    def remove(self, key: str) -> None:
        """Forget a key."""

    def names(self, prefix: str) -> list[str]:
        """The keys that begin with `prefix`."""


class Database(Protocol):
    """IndexedDB, or a stand-in.

    Roomy and lasting, and answers later. Every method may raise StorageError.
    """

    async def get(self, keys: Iterable[str]) -> Entries:
        """What each of these keys holds."""

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""

    async def write(self, changes: Entries, expected: Entries) -> bool:
        """Make all changes or none. False, and none, if an entry is no longer as `expected`."""


class MemoryDatabase:
    """A Database that lasts as long as the page, for browsers that deny storage."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def get(self, keys: Iterable[str]) -> Entries:
        """What each of these keys holds."""
        return {key: self.entries.get(key) for key in keys}

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""
        return {key: text for key, text in self.entries.items() if key.startswith(prefix)}

    async def write(self, changes: Entries, expected: Entries) -> bool:
        """Make the changes, unless an entry is no longer as `expected`."""
        if any(self.entries.get(key) != text for key, text in expected.items()):
            return False
        merged = {**self.entries, **changes}
        self.entries = {key: text for key, text in merged.items() if text is not None}
        return True


class MemoryStorage:
    """A LocalStorage that lasts as long as the page, for browsers that deny storage."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        """The text under a key."""
        return self.entries.get(key)

    def put(self, key: str, text: str) -> None:
        """Store text."""
        self.entries[key] = text

    def remove(self, key: str) -> None:
        """Forget a key."""
        self.entries.pop(key, None)

    def names(self, prefix: str) -> list[str]:
        """The keys that begin with `prefix`."""
        return [key for key in self.entries if key.startswith(prefix)]

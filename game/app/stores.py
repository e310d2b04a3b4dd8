"""What the game needs of a browser's two kinds of storage."""

from collections.abc import Mapping
from typing import Protocol

from game.engine.errors import RefusedError


class StorageError(RefusedError):
    """Storage refused: its cause is "storage-full" or "storage-unavailable"."""


class Store(Protocol):
    """Small storage that writes at once, so that a move is safe before it is shown."""

    def get(self, key: str) -> str | None:
        """The text under a key."""

    def put(self, key: str, text: str) -> None:
        """Store text. Raises StorageError."""

    def remove(self, key: str) -> None:
        """Forget a key."""

    def names(self, prefix: str) -> list[str]:
        """The keys that begin with `prefix`."""


class Archive(Protocol):
    """Roomy storage that answers later. Every method may raise StorageError."""

    async def get(self, key: str) -> str | None:
        """The text under a key."""

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """Store all of these or none; None forgets a key."""


class MemoryArchive:
    """An Archive that lasts as long as the page, for browsers that deny storage."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def get(self, key: str) -> str | None:
        """The text under a key."""
        return self.entries.get(key)

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""
        return {key: text for key, text in self.entries.items() if key.startswith(prefix)}

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """Store these; None forgets a key."""
        merged = {**self.entries, **changes}
        self.entries = {key: text for key, text in merged.items() if text is not None}


class MemoryStore:
    """A Store that lasts as long as the page, for browsers that deny storage."""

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

"""Small entries in local storage, which hold for the visit even where they are refused."""

from game.storage.backends import LocalStorage


class RetryingStorage:
    """Local storage that never raises. What was refused is tried again with the next entry."""

    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._refused: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        """The text under a key."""
        return self._refused.get(key) or self._local.get(key)

    def put(self, key: str, text: str) -> None:
        """Store text. Raises StorageError, and `get` still has it."""
        self._refused[key] = text
        for name, value in list(self._refused.items()):
            self._local.put(name, value)
            del self._refused[name]

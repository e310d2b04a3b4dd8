"""What becomes of an entry in local storage that cannot be read."""

from contextlib import suppress

from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import aside_key


def set_aside(local: LocalStorage, key: str, text: str) -> None:
    """Move it out of the way. Where there is no room for that, it stays."""
    with suppress(StorageError):
        local.put(aside_key(text), text)
        local.remove(key)

"""The stored settings, and small notes about this device."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.errors import RefusedError
from game.formats.fields import Fields, parse
from game.formats.settings import settings_from, write_settings
from game.model.settings import Settings
from game.storage.aside import set_aside
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import NOTE, SETTINGS
from game.storage.lenient import RetryingStorage


class SettingsStore:
    """The store of settings.

    What local storage refuses holds for this visit, and is tried again with the next change.
    """

    def __init__(self, local: LocalStorage, report: Callable[[RefusedError], None]) -> None:
        self._local = local
        self._report = report
        self._entries = RetryingStorage(local)

    def read(self) -> Settings:
        """The stored settings. Unreadable ones are set aside and reported."""
        text = self._entries.get(SETTINGS)
        if text is None:
            return Settings()
        try:
            return settings_from(parse(text))
        except RefusedError as error:
            set_aside(self._local, SETTINGS, text)
            self._report(RefusedError("settings-unreadable", why=error))
            return Settings()

    def change(self, changes: Fields) -> None:
        """Store some settings, leaving the others as this or any other tab last set them."""
        before = self.read()
        after = before.changed(changes)
        if after != before:
            try:
                self._entries.put(SETTINGS, write_settings(after))
            except StorageError as error:
                self._report(RefusedError("settings-not-saved", why=error))

    def noted(self, name: str) -> int:
        """The number noted under this name, or 0."""
        text = self._entries.get(NOTE + name) or ""
        return int(text) if text.isdecimal() else 0

    def note(self, name: str, number: int = 1) -> None:
        """Note a number, such as that a question has been asked."""
        with suppress(StorageError):  # At worst it is asked again on another visit.
            self._entries.put(NOTE + name, str(number))

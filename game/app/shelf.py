"""The games on the table and the settings, in storage that writes at once."""

from collections.abc import Callable
from contextlib import suppress
from zlib import crc32

from game.app.fields import Fields, dump, parse
from game.app.game import Game
from game.app.saves import read_game
from game.app.settings import Settings, settings_from, write_settings
from game.app.stores import StorageError, Store
from game.engine.errors import RefusedError

GAME = "game:"
ASIDE = "aside:"
LAST = "last"
SETTINGS = "settings"
FIRST_ROLL = "first-roll"


def checksum(text: str) -> str:
    """Eight characters that change when the text does."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def aside_key(text: str) -> str:
    """Where an entry that cannot be read is kept, out of harm's way."""
    return ASIDE + checksum(text)


class Shelf:
    """Wraps a Store so that a write it refuses is reported, kept in memory and tried again."""

    def __init__(self, store: Store, report: Callable[[RefusedError], None]) -> None:
        self._store = store
        self.report = report
        self._unsaved: dict[str, str] = {}

    @property
    def all_saved(self) -> bool:
        """Whether storage has taken everything."""
        return not self._unsaved

    def get(self, key: str) -> str | None:
        """The text under a key."""
        return self._unsaved.get(key) or self._store.get(key)

    def put(self, key: str, text: str) -> None:
        """Store text, with whatever could not be stored before."""
        reported = key in self._unsaved
        self._unsaved[key] = text
        refusal = None
        for name, value in list(self._unsaved.items()):
            try:
                self._store.put(name, value)
                del self._unsaved[name]
            except StorageError as error:
                refusal = error
        if refusal and not reported:
            self.report(refusal)

    def remove(self, key: str) -> None:
        """Forget a key."""
        self._unsaved.pop(key, None)
        self._store.remove(key)

    def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""
        keys = {*self._store.names(prefix), *(k for k in self._unsaved if k.startswith(prefix))}
        return {key: text for key in sorted(keys) if (text := self.get(key)) is not None}

    def first_time(self, what: str) -> bool:
        """True once for each `what`, and never again on this device."""
        first = self.get(f"once:{what}") is None
        if first:
            self.put(f"once:{what}", "1")
        return first

    def set_aside(self, text: str) -> None:
        """Keep an unreadable entry whose place is needed."""
        self.put(aside_key(text), text)

    def game_at(self, address: str) -> Game | None:
        """The game that an address opened most recently."""
        games = []
        for text in self.items(GAME).values():
            if f'"address":{dump(address)}' in text:
                try:
                    games.append(read_game(text))
                except RefusedError as error:
                    self.report(RefusedError("save-unreadable", why=error))
        return max(games, key=lambda game: (game.started, not game.finished), default=None)

    def settings(self) -> Settings:
        """The stored settings. Unreadable ones are set aside and reported."""
        text = self.get(SETTINGS)
        if text is None:
            return Settings()
        try:
            return settings_from(parse(text))
        except RefusedError as error:
            with suppress(StorageError):
                self._store.put(aside_key(text), text)
                self.remove(SETTINGS)
            self.report(RefusedError("settings-unreadable", why=error))
            return Settings()

    def change_settings(self, changes: Fields) -> None:
        """Store some settings, leaving the others as this or any other tab last set them."""
        self.put(SETTINGS, write_settings(self.settings().changed(changes)))

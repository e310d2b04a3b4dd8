"""The settings in force: the stored ones, under what the address asks for this visit."""

from collections.abc import Callable

from game.engine.errors import RefusedError
from game.formats.fields import Fields
from game.model.settings import LANGUAGES
from game.storage.settings import SettingsStore
from game.ui.platform import Locale, Site
from game.ui.text import words


class Preferences:
    """Holds `settings`, and tells its `watchers` when they change."""

    def __init__(self, store: SettingsStore, overrides: Fields, site: Site, locale: Locale) -> None:
        self._store = store
        self._overrides = overrides
        self._site = site
        self._locale = locale
        self.settings = store.read().changed(overrides)
        self.watchers: list[Callable[[], None]] = []

    @property
    def sound_on(self) -> bool:
        """Whether to play sounds. On someone else's page, the player has to ask for them."""
        if self.settings.sound == "auto":
            return not self._site.framed
        return self.settings.sound == "on"

    @property
    def first_language(self) -> str:
        """The language that the player most wants, whether or not the game speaks it."""
        chosen = self.settings.lang
        return chosen if chosen in LANGUAGES else next(iter(self._locale.languages()), "en")

    def refresh(self) -> None:
        """Read the stored settings, which another tab or a restore may have changed."""
        before, self.settings = self.settings, self._store.read().changed(self._overrides)
        if self.settings != before:
            for watcher in self.watchers:
                watcher()

    def change(self, changes: Fields) -> None:
        """Store the player's choice, which from now on counts for more than the address."""
        self._overrides = {k: v for k, v in self._overrides.items() if k not in changes}
        self._store.change(changes)
        self.refresh()

    async def speak_language(self) -> None:
        """Speak the chosen language. Raises RefusedError if its words cannot be fetched."""
        lang = self._language()
        if lang == words.language():
            return
        try:
            catalogue = None if lang == "en" else await self._site.fetch(f"locales/{lang}.mo")
        except OSError as error:
            raise RefusedError("language-unavailable") from error
        if lang == self._language():  # Another may have been chosen meanwhile.
            words.use(lang, catalogue)

    def _language(self) -> str:
        wishes = [self.settings.lang, *self._locale.languages(), "en"]
        return next(wish for wish in wishes if wish in LANGUAGES)

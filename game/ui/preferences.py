"""The settings in force: the stored ones, under what the address asks for this visit."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.formats.fields import Fields
from game.model.settings import COACH_OFF, LANGUAGES
from game.ui.notices import Refusal
from game.ui.part import Part
from game.ui.text import words

if TYPE_CHECKING:
    from game.ui.context import Context


_NO_COACH: Fields = {"coach": COACH_OFF, "feedback": False}


class LanguageNotLoaded(Refusal):
    """The words of the chosen language have not arrived."""


class Preferences(Part):
    """The settings in force, and the `watchers` that are called when they change."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._overrides = {**ctx.options.settings, **({} if ctx.allowed.hints else _NO_COACH)}
        self.settings = ctx.settings.read().changed(self._overrides)
        self.watchers: list[Callable[[], None]] = []

    @property
    def sound_on(self) -> bool:
        """Whether to play sounds. On someone else's page, the player has to ask for them."""
        if self.settings.sound == "auto":
            return not self.ctx.platform.site.framed
        return self.settings.sound == "on"

    @property
    def first_language(self) -> str:
        """The language that the player most wants, whether or not the game speaks it."""
        chosen = self.settings.lang
        return (
            chosen
            if chosen in LANGUAGES
            else next(iter(self.ctx.platform.locale.languages()), "en")
        )

    def refresh(self) -> None:
        """Read the stored settings, which another tab or a restore may have changed."""
        before, self.settings = self.settings, self.ctx.settings.read().changed(self._overrides)
        if self.settings != before:
            for watcher in self.watchers:
                watcher()

    def change(self, changes: Fields) -> None:
        """Store the player's choice, which from now on counts for more than the address."""
        self._overrides = {k: v for k, v in self._overrides.items() if k not in changes}
        self.ctx.settings.change(changes)
        self.refresh()

    async def load_language(self) -> None:
        """Switch to the chosen language. If its words cannot be fetched, a notice says so."""
        lang, site = self._language(), self.ctx.platform.site
        if lang == words.language():
            return
        try:
            catalogue = None if lang == "en" else await site.fetch(f"locales/{lang}.mo")
        except OSError:
            self.ctx.notices.add(LanguageNotLoaded(RefusedError("language-unavailable")))
            return
        if lang == self._language():  # Another may have been chosen meanwhile.
            self.ctx.notices.dismiss(LanguageNotLoaded)
            words.use(lang, catalogue)

    def _language(self) -> str:
        wishes = [self.settings.lang, *self.ctx.platform.locale.languages(), "en"]
        return next(wish for wish in wishes if wish in LANGUAGES)

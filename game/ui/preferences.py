"""The settings in force: the stored ones, under what the address asks for this visit."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.formats.fields import Fields
from game.model.settings import LANGUAGES
from game.ui import browser
from game.ui.text import words

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Preferences:
    """Keeps the page in step with `settings`."""

    def __init__(self, stage: "Stage", overrides: dict[str, str]) -> None:
        self._stage = stage
        self._overrides = overrides
        self.refresh()

    @property
    def sound_on(self) -> bool:
        """Whether to play sounds. On someone else's page, the player has to ask for them."""
        return (
            not browser.is_framed()
            if self.settings.sound == "auto"
            else self.settings.sound == "on"
        )

    def refresh(self) -> None:
        """Read the stored settings, which another tab or a restore may have changed."""
        self.settings = self._stage.settings_store.read().changed(self._overrides)
        self._stage.session.pace = self.settings.pace
        marks = {"data-theme": self.settings.theme, "data-pace": self.settings.pace}
        self._stage.canvas.mark("", marks)

    def change(self, changes: Fields) -> None:
        """Store the player's choice, which from now on counts for more than the address."""
        self._overrides = {k: v for k, v in self._overrides.items() if k not in changes}
        self._stage.settings_store.change(changes)
        self.refresh()

    async def apply_language(self, painted: str) -> None:
        """Speak the chosen language, where the page is now in the language `painted`."""
        wishes = [self.settings.lang, *browser.preferred_languages(), "en"]
        lang = next(wish for wish in wishes if wish in LANGUAGES)
        if lang != words.language():
            try:
                words.use(
                    lang, None if lang == "en" else await browser.fetch_file(f"locales/{lang}.mo")
                )
            except OSError:
                self._stage.report(RefusedError("language-unavailable"))
        self._stage.canvas.mark("", {"lang": words.language()})
        self._stage.redraw(reworded=words.language() != painted)

"""The loader, the page around the game, and the browser's customs."""

import json
from collections.abc import Mapping
from datetime import date

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.model.region import Region
from game.ui.platform import HomeScreen


class BrowserSite:
    """The browser's side of `platform.Site`.

    `window.yahtzee` comes from assets/loader: source.js, or in a release main.js.
    """

    def __init__(self) -> None:
        self._loader = window.yahtzee
        self.home: str = self._loader.home
        self.one_file: bool = self._loader.oneFile
        self.painted_language: str = self._loader.lang
        self.look: str = self._loader.look
        self.sandboxed: bool = self._loader.isSandboxed()
        self.is_preview: bool = self._loader.isPreview
        self.framed = bool(window.window != window.parent)
        self.home_screen = HomeScreen.NONE if self.framed or self.one_file else _home_screen()

    async def fetch(self, name: str) -> bytes:
        try:
            return bytes((await self._loader.file(name)).to_bytes())
        except JsException as error:
            raise OSError(name) from error

    @property
    def has_late_code(self) -> bool:
        return bool(self._loader.hasLateCode())

    async def load_late_code(self) -> None:
        try:
            if not self.has_late_code:
                await self._loader.loadLateCode()
        except JsException as error:
            raise OSError(str(error)) from error

    def take_over(self) -> str:
        return str(self._loader.takeOver())

    def chosen_address(self) -> str:
        return str(self._loader.chosenAddress)

    def ready(self) -> None:
        self._loader.ready()

    def tell_host(self, message: Mapping[str, object]) -> None:
        if self.framed:
            text = json.dumps({"source": "yahtzee", **message})
            window.parent.postMessage(window.JSON.parse(text), "*")

    def reload(self) -> None:
        window.location.reload()

    def log_error(self, text: str) -> None:
        window.console.error(text)


def _home_screen() -> HomeScreen:
    """Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but has touch."""
    navigator = window.navigator
    if getattr(navigator, "standalone", False):
        return HomeScreen.IN_THE_APP
    is_ipad = hasattr(navigator, "standalone") and navigator.maxTouchPoints > 1
    return HomeScreen.IN_SAFARI if is_ipad or "iPhone" in navigator.userAgent else HomeScreen.NONE


class BrowserLocale:
    """The browser's side of `platform.Locale`."""

    def languages(self) -> list[str]:
        return [tag.partition("-")[0].lower() for tag in window.navigator.languages]

    def region(self) -> Region:
        tag = window.navigator.language
        try:
            country = window.Intl.Locale.new(tag).region or ""
            return Region(country, window.Intl.NumberFormat.new(tag).format(1.5)[1])
        except JsException:  # Some systems report a tag that is none, such as "en-US@posix".
            return Region("", ".")

    def date_text(self, seconds: float, lang: str) -> str:
        date = window.Date.new(seconds * 1000)
        return str(date.toLocaleDateString(lang, to_js({"dateStyle": "medium"})))

    def day_text(self, day: date, lang: str, **parts: str) -> str:
        midnight = window.Date.new(day.year, day.month - 1, day.day)
        return str(midnight.toLocaleDateString(lang, to_js(parts)))

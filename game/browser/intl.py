"""Unicode's rules for text, from the browser."""

from functools import cached_property
from typing import Any

from pyscript import window


class BrowserIntl:
    """The `Intl` of game.model.names."""

    def characters(self, text: str) -> list[str]:
        return [str(piece.segment) for piece in self._segmenter.segment(text)]

    def capitals(self, text: str, lang: str) -> str:
        lang = lang or window.navigator.language.partition("-")[0]
        return str(self._upper_case(text, lang))

    @cached_property
    def _upper_case(self) -> Any:
        """Looked up once: each step from Python into JavaScript costs more than the call."""
        return window.Function.prototype.call.bind(window.String.prototype.toLocaleUpperCase)

    @cached_property
    def _segmenter(self) -> Any:
        return window.Intl.Segmenter.new()

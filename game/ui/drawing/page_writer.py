"""Writes to the page only what differs from last time."""

from collections.abc import Mapping

from game.ui.platform import Page
from game.ui.tap_rule import TapRule
from game.ui.widgets.markup import Html

Attributes = Mapping[str, str | None]
_UNKNOWN = object()


class PageWriter:
    """The one writer of markup into the page. It tells the tap rule before each change."""

    def __init__(self, page: Page, tap_rule: TapRule) -> None:
        self._page = page
        self._tap_rule = tap_rule
        self._drawn: dict[str, Html] = {}
        self._attributes: dict[tuple[str, str], str | None] = {}

    def forget(self) -> None:
        """Draw everything afresh next time."""
        self._drawn.clear()
        self._attributes.clear()

    def stale(self, contents: Mapping[str, Html]) -> dict[str, Html]:
        """Those of these contents that the page does not hold yet."""
        return {name: html for name, html in contents.items() if self._drawn.get(name) != html}

    def draw(
        self, contents: Mapping[str, Html], attributes: Mapping[str, Attributes], *, watched: bool
    ) -> bool:
        """Fill elements and set their attributes, by id. Says whether anything changed."""
        stale = self.stale(contents)
        changed = {
            (element, name): value
            for element, each in attributes.items()
            for name, value in each.items()
            if self._attributes.get((element, name), _UNKNOWN) != value
        }
        if watched and (stale or changed):
            self._tap_rule.screen_changes(self._page.sight(), self._page.now())
        for element, html in stale.items():
            self._page.fill(element, html)
            self._drawn[element] = html
        for (element, name), value in changed.items():
            self._page.set_attribute(element, name, value)
        self._attributes |= changed
        return bool(stale)

"""The keyboard's focus."""

from typing import Any

from pyscript import document
from pyscript.ffi import to_js


class BrowserFocus:
    """The browser's side of `platform.Focus`."""

    def is_here(self) -> bool:
        return bool(document.hasFocus()) and not self.is_on("body")

    def is_on(self, selector: str) -> bool:
        active = document.activeElement
        return bool(active and active.matches(selector))

    def is_lost(self) -> bool:
        spent = self.is_on("body, .cell[aria-disabled]:focus-visible")
        return spent or not _is_shown(document.activeElement)

    def move_to(self, *selectors: str, scrolling: bool = False) -> None:
        for selector in selectors:
            element = document.querySelector(selector)
            if element and _is_shown(element):
                element.focus(to_js({"preventScroll": not scrolling}))
                return

    def step_among(self, selector: str, step: int, *, across: bool) -> bool:
        cells = [cell for cell in document.querySelectorAll(selector) if _is_shown(cell)]
        if not cells:
            return False
        active = document.activeElement
        if active not in cells:
            cells[0 if step > 0 else -1].focus()
            return True
        section, top = active.closest("table"), active.getBoundingClientRect().top
        others = [cell for cell in cells if across and cell.closest("table") != section]
        following = cells[(cells.index(active) + step) % len(cells)]
        min(others or [following], key=lambda c: abs(c.getBoundingClientRect().top - top)).focus()
        return True


def _is_shown(element: Any) -> bool:
    return bool(element.getClientRects().length)

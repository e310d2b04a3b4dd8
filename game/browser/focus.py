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
        places = list(map(_place, cells))
        order, active = sorted(range(len(cells)), key=places.__getitem__), document.activeElement
        if active not in cells:
            cells[order[0 if step > 0 else -1]].focus()
            return True
        at, lefts = cells.index(active), sorted({left for left, _top in places})
        following = order[(order.index(at) + step) % len(order)]
        if across and len(lefts) > 1:
            beside = lefts[(lefts.index(places[at][0]) + step) % len(lefts)]
            column = [each for each in order if places[each][0] == beside]
            following = min(column, key=lambda each: abs(places[each][1] - places[at][1]))
        cells[following].focus()
        return True


def _is_shown(element: Any) -> bool:
    return bool(element.getClientRects().length)


def _place(element: Any) -> tuple[int, float]:
    box = element.getBoundingClientRect()
    return round(box.left), box.top

"""The document."""

import asyncio
import json
from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import document, window

from game.ui.actions.codec import Control
from game.ui.platform import ControlsOnScreen, Rectangle

_LINES_KEPT = 8
_BREATH = 0.005  # Lets the tasks that were waiting behind a frame go first.


class BrowserPage:
    """The browser's side of `platform.Page`.

    What has to visit every node is done by assets/runtime/dom.js.
    """

    def __init__(self) -> None:
        self._loader = window.yahtzee

    def fill(self, element: str, html: str) -> None:
        self._loader.morph(document.getElementById(element), str(html))

    def set_attribute(self, element: str, name: str, value: str | None) -> None:
        node = document.getElementById(element) if element else document.documentElement
        if value is None:
            node.removeAttribute(name)
        else:
            node.setAttribute(name, value)

    def show_dialog(self, wanted: bool) -> None:
        dialog = document.getElementById("dialog")
        if wanted and not dialog.open:
            dialog.showModal()
        elif dialog.open and not wanted:
            dialog.close()

    def sight(self) -> ControlsOnScreen:
        found: str = self._loader.controls()

        def unpack() -> list[tuple[Control, Rectangle]]:
            return [(Control(name, args), tuple(place)) for name, args, place in json.loads(found)]

        return unpack

    def scroll_of(self, element: str) -> float:
        node = document.getElementById(element)
        return float(node.scrollTop) if node else 0

    def scroll_to(self, element: str, top: float) -> None:
        document.getElementById(element).scrollTop = top

    def announce(self, text: str) -> None:
        if not (log := document.getElementById("said")):
            return  # Nothing is drawn yet, and a screen reader will start with the whole page.
        line = document.createElement("p")
        line.textContent = text
        log.append(line)
        if log.childElementCount > _LINES_KEPT:
            log.firstChild.remove()

    def after_paint(self, callback: Callable[[], None]) -> None:
        def in_frame(_time: float) -> None:
            asyncio.get_running_loop().call_later(_BREATH, callback)

        window.requestAnimationFrame(create_once_callable(in_frame))

    def now(self) -> float:
        return float(window.performance.now())

    def width(self) -> int:
        return int(window.innerWidth)

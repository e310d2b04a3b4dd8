"""Movement on the table. The throw has to work before Python does, so the loader has it."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable
from pyscript import window
from pyscript.ffi import to_js


class BrowserMotion:
    """The browser's side of `platform.Motion`.

    See assets/loader/board/throw.js and assets/runtime/moves.js.
    """

    def __init__(self) -> None:
        self._loader = window.yahtzee

    def is_wanted(self) -> bool:
        return bool(self._loader.isMotionWanted())

    def throw(self, faces: tuple[int, ...], on_landing: Callable[[], None]) -> list[float]:
        landings = self._loader.throwDice(to_js(faces), create_once_callable(on_landing))
        return [milliseconds / 1000 for milliseconds in landings.to_py()]

    def slide(self, shifts: list[int]) -> None:
        self._loader.slideDice(to_js(shifts))

    def fly(self, text: str, seat: int, box: str) -> None:
        self._loader.flyPoints(text, seat, box)

    def finish(self) -> None:
        self._loader.finishMotion()

"""The address, and the tab's history."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.ui.platform import HistoryEntry


class BrowserHistory:
    """The browser's side of `platform.History`. assets/loader/place.js handles frames."""

    def __init__(self) -> None:
        self._place = window.yahtzee.place

    def current(self) -> HistoryEntry:
        place = self._place.current()
        entry = HistoryEntry(place.query, place.fragment)
        with suppress(ValueError, TypeError):  # No note, or not one of this release's.
            game_id, visit, depth = json.loads(place.note)
            return entry._replace(game_id=game_id, visit=visit, depth=depth)
        return entry

    def replace(self, entry: HistoryEntry) -> None:
        with suppress(JsException):
            self._place.replace(entry.query, entry.fragment, _note(entry))

    def push(self, entry: HistoryEntry) -> None:
        with suppress(JsException):
            window.history.pushState(_note(entry), "", _address(entry))

    def go(self, steps: int) -> None:
        window.history.go(steps)

    def was_reloaded(self) -> bool:
        return bool(self._place.wasReloaded())


def _note(entry: HistoryEntry) -> str:
    return json.dumps([entry.game_id, entry.visit, entry.depth])


def _address(entry: HistoryEntry) -> str:
    return str(window.location.pathname + entry.query + entry.fragment)

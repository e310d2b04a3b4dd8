"""The address, and the tab's history."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.ui.platform import HistoryEntry


class BrowserHistory:
    """The `History`. A sandboxed frame may not write to it, and has no games to resume."""

    def current(self) -> HistoryEntry:
        entry = HistoryEntry(window.location.search, window.location.hash)
        with suppress(ValueError, TypeError):  # No note, or not one of this release's.
            game_id, visit, depth = json.loads(window.history.state)
            return entry._replace(game_id=game_id, visit=visit, depth=depth)
        return entry

    def replace(self, entry: HistoryEntry) -> None:
        with suppress(JsException):
            window.history.replaceState(_note(entry), "", _address(entry))

    def push(self, entry: HistoryEntry) -> None:
        with suppress(JsException):
            window.history.pushState(_note(entry), "", _address(entry))

    def go(self, steps: int) -> None:
        window.history.go(steps)

    def was_reloaded(self) -> bool:
        entries = window.performance.getEntriesByType("navigation")
        return bool(entries.length) and entries[0].type != "navigate"


def _note(entry: HistoryEntry) -> str:
    return json.dumps([entry.game_id, entry.visit, entry.depth])


def _address(entry: HistoryEntry) -> str:
    return str(window.location.pathname + entry.query + entry.fragment)

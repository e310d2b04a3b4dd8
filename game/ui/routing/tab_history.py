"""The page's address, and the history entries that let Back close a screen."""

from enum import Enum, auto

from game.model.game import new_id
from game.ui.platform import History, HistoryEntry


class Travel(Enum):
    """What the browser's arrival at another entry means."""

    BACK = auto()
    FORWARD = auto()
    ELSEWHERE = auto()


class TabHistory:
    """The tab's entries in the browser's history.

    It keeps an entry on top of the page's own for each layer that is open. Closing a layer in the
    page leaves its entry for the next one: going back by script is asynchronous, and would race
    with whatever the player does next. A frame shares its host's history, so there it adds nothing.
    """

    def __init__(self, history: History, *, framed: bool) -> None:
        self._history = history
        self._framed = framed
        self.entry = self._adopt(history.current())

    def change(self, query: str, fragment: str = "") -> None:
        """Change the address without loading anything."""
        self._write(self.entry._replace(query=query, fragment=fragment))

    def note_game(self, game_id: str) -> None:
        """Have a reload of this tab resume this game."""
        self._write(self.entry._replace(game_id=game_id))

    def reach(self, depth: int) -> None:
        """Make sure that Back stays on this page this many times."""
        while self.entry.depth < depth and not self._framed:
            self.entry = self.entry._replace(depth=self.entry.depth + 1)
            self._history.push(self.entry)

    def travelled(self) -> Travel:
        """Take up the entry that the browser is now at."""
        here, before = self._history.current(), self.entry
        if here.visit != before.visit:
            self.entry = self._adopt(here)
            return Travel.ELSEWHERE
        # The address may have changed since the entries below were written.
        self._write(before._replace(depth=here.depth))
        return Travel.BACK if here.depth < before.depth else Travel.FORWARD

    def leave(self) -> None:
        """Back found nothing to close, so it goes on to the page before this one."""
        self._history.go(-1 - self.entry.depth)

    def _adopt(self, entry: HistoryEntry) -> HistoryEntry:
        if not entry.visit:
            entry = entry._replace(visit=new_id())
            self._history.replace(entry)
        return entry

    def _write(self, entry: HistoryEntry) -> None:
        self.entry = entry
        if entry != self._history.current():  # Safari allows only so many changes a minute.
            self._history.replace(entry)

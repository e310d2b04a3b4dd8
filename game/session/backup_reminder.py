"""Keeping a history that a browser may clear: ask it not to, and else offer a backup, rarely."""

from typing import Protocol

from game.storage.settings import SettingsStore

_WORTH_KEEPING = 3  # Finished games.
_BETWEEN_OFFERS = 20
# Notes. Some browsers put the question to the player, so it is asked once, and once when installed.
_ASKED, _ASKED_INSTALLED, _GRANTED = "persist", "persist-installed", "persist-granted"
_OFFER_AT = "backup-offer-at"


class Persistence(Protocol):
    """The browser's promise not to clear this site's data."""

    def is_installed(self) -> bool:
        """Whether the game runs as an installed app."""

    async def is_granted(self) -> bool:
        """Whether the promise has been made."""

    async def request(self) -> bool:
        """Ask for it, and give the answer."""


class BackupReminder:
    """The rule for when to offer a backup after a game."""

    def __init__(self, notes: SettingsStore, persistence: Persistence) -> None:
        self._notes = notes
        self._persistence = persistence

    async def backup_is_due(self, finished_games: int) -> bool:
        """Whether to offer one now."""
        if finished_games < _WORTH_KEEPING:
            return False
        await self._ask_once(_ASKED_INSTALLED if self._persistence.is_installed() else _ASKED)
        if self._notes.noted(_GRANTED) or await self._persistence.is_granted():
            return False
        return finished_games >= self._notes.noted(_OFFER_AT)

    def put_off(self, games: int) -> None:
        """A backup of this many games was offered, saved or restored: none is due for a while."""
        self._notes.note(_OFFER_AT, games + _BETWEEN_OFFERS)

    async def installed(self) -> None:
        """Browsers that refuse a tab often say yes to an installed app."""
        await self._ask_once(_ASKED_INSTALLED)

    async def _ask_once(self, note: str) -> None:
        if not self._notes.noted(note) and not self._notes.noted(_GRANTED):
            self._notes.note(note)
            if await self._persistence.request():
                self._notes.note(_GRANTED)

"""Handing the player a backup."""

from game.engine.errors import RefusedError
from game.formats.backups import Contents, write_backups
from game.session.daily import today
from game.session.safekeeping import Safekeeping
from game.storage.backends import StorageError
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.platform import Sharing
from game.ui.shell.notices import Notices


class Backups:
    """Saves backups, from the dialog, from a notice or after a game."""

    def __init__(
        self,
        games: GameStore,
        settings: SettingsStore,
        safekeeping: Safekeeping,
        sharing: Sharing,
        notices: Notices,
    ) -> None:
        self._games = games
        self._settings = settings
        self._safekeeping = safekeeping
        self._sharing = sharing
        self._notices = notices

    async def save(self) -> None:
        """Download everything that is stored. Raises RefusedError if that cannot be read."""
        try:
            contents = await self._games.contents()
        except StorageError as error:
            some = self._games.open_contents().games
            raise RefusedError(
                "backup-incomplete" if some else "backup-failed", why=error
            ) from error
        self._download(f"yahtzee-backup-{today()}", contents)
        self._safekeeping.put_off(len(contents.games))

    def save_readable(self) -> None:
        """Download the games that can be read while the database cannot."""
        self._download(f"yahtzee-latest-games-{today()}", self._games.open_contents())

    def _download(self, name: str, contents: Contents) -> None:
        self._notices.dismiss("backup-incomplete", "backup-failed")
        files = write_backups(contents, self._settings.read(), self._games.drills.read())
        for number, content in enumerate(files, 1):
            part = f"-{number}-of-{len(files)}" if len(files) > 1 else ""
            self._sharing.download(f"{name}{part}.json", content, "application/json")

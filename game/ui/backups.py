"""Handing the player a backup."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.formats.backups import Contents, write_backups
from game.session.daily import today
from game.storage.backends import StorageError
from game.ui.actions.codec import Command
from game.ui.actions.page import SaveBackup
from game.ui.notices import Notice, Refusal, Remedy
from game.ui.part import Part
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.context import Context


class BackupOffer(Notice):
    """Now and then, after a game in a browser that has not promised to keep it."""

    def text(self) -> str:
        return _("This browser may clear your games one day.")

    def remedy(self, _ctx: "Context") -> Remedy:
        return SaveBackup(), _("Save a backup")


class BackupFailed(Refusal):
    """The database could not be read."""


class BackupIncomplete(BackupFailed):
    """The database could not be read, but the latest games can still be saved."""

    def remedy(self, _ctx: "Context") -> Remedy:
        return SavePartialBackup(), _("Save those")


class SavePartialBackup(Command):
    def run(self, ctx: "Context") -> None:
        ctx.backups.save_readable()


class Backups(Part):
    """The saving of backups, from the Backup screen, a notice or a game's end."""

    async def save(self) -> None:
        """Download everything that is stored. If that cannot be read, a notice says so."""
        try:
            contents = await self.ctx.games.contents()
        except StorageError as error:
            if self.ctx.games.open_contents().games:
                self.ctx.notices.add(BackupIncomplete(RefusedError("backup-incomplete", why=error)))
            else:
                self.ctx.notices.add(BackupFailed(RefusedError("backup-failed", why=error)))
            return
        self._download(f"yahtzee-backup-{today()}", contents)
        self.ctx.backup_reminder.put_off(len(contents.games))

    def save_readable(self) -> None:
        """Download the games that can be read while the database cannot."""
        self._download(f"yahtzee-latest-games-{today()}", self.ctx.games.open_contents())

    def _download(self, name: str, contents: Contents) -> None:
        self.ctx.notices.remove(lambda notice: isinstance(notice, (BackupFailed, BackupOffer)))
        files = write_backups(contents, self.ctx.settings.read(), self.ctx.games.drills.read())
        for number, content in enumerate(files, 1):
            part = f"-{number}-of-{len(files)}" if len(files) > 1 else ""
            self.ctx.platform.sharing.download(f"{name}{part}.json", content, "application/json")

"""Restoring a backup, and bringing the page up to what came with it."""

from game.engine.errors import RefusedError
from game.formats.backups import check_size
from game.model.origins import has_real_dice
from game.session import opening
from game.storage.backup import Restored, restore
from game.ui.context import Context
from game.ui.notices import Notice
from game.ui.part import Part
from game.ui.platform import ChosenFile
from game.ui.registry import ScreenName
from game.ui.text.words import _


class BackupRestored(Notice):
    """A restore has ended after its screen was closed."""

    def text(self) -> str:
        return _("The backup has been restored.")


class Restoring(Part):
    """The restore of a backup: one at a time, which goes on if its screen is closed."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.progress: float | None = None
        """How far a restore has got, while one runs."""

    async def run(self, file: ChosenFile) -> Restored:
        """Restore a file. Raises RefusedError, and then nothing has changed."""
        self._advance(0)
        try:
            check_size(file.size)
            restored = await restore(
                self.ctx.games, self.ctx.settings, await file.read(), self._advance
            )
        except RefusedError as error:
            raise RefusedError("restore-refused", why=error) from error
        finally:
            self.progress = None
        self.ctx.backup_reminder.put_off(restored.added + restored.present)
        await self._take_up()
        if not (self.ctx.router.screen and self.ctx.router.screen.name is ScreenName.BACKUP):
            self.ctx.notices.add(BackupRestored())
        return restored

    def _advance(self, share: float) -> None:
        if round(share, 2) != self.progress:
            self.progress = round(share, 2)
            self.ctx.painter.request()

    async def _take_up(self) -> None:
        """Show the restored moves and settings, and at an unused board the restored players."""
        before = self.ctx.preferences.settings
        await self.ctx.session.refresh(quietly=True)
        self.ctx.preferences.refresh()
        now, game = self.ctx.preferences.settings, self.game
        other_setup = (now.players, now.rules) != (before.players, before.rules)
        if other_setup and not (game.touched or game.address or has_real_dice(game.origin)):
            with self.ctx.router.keeping_screen():
                self.ctx.navigation.open(opening.fresh(now)._replace(save=True))
        await self.ctx.preferences.load_language()

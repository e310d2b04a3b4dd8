"""Restoring a backup, and bringing the page up to what came with it."""

from game.engine.errors import RefusedError
from game.formats.backups import check_size
from game.session import opening
from game.session.safekeeping import Safekeeping
from game.session.session import Session
from game.storage.backup import Restored, restore
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.actions.page import DialogName
from game.ui.platform import ChosenFile
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.navigation import Navigation
from game.ui.shell.routing.router import Router
from game.ui.shell.tasks import Tasks


class Restoring:
    """Runs one restore at a time. It goes on if its dialog is closed."""

    def __init__(
        self,
        *,
        games: GameStore,
        settings: SettingsStore,
        safekeeping: Safekeeping,
        session: Session,
        preferences: Preferences,
        navigation: Navigation,
        router: Router,
        tasks: Tasks,
    ) -> None:
        self._games = games
        self._settings = settings
        self._safekeeping = safekeeping
        self._session = session
        self._preferences = preferences
        self._navigation = navigation
        self._router = router
        self._tasks = tasks
        self.progress: float | None = None
        """How far a restore has got, while one runs."""

    async def run(self, file: ChosenFile) -> Restored:
        """Restore a file. Raises RefusedError, and then nothing has changed."""
        self._advance(0)
        try:
            check_size(file.size)
            restored = await restore(self._games, self._settings, await file.read(), self._advance)
        except RefusedError as error:
            raise RefusedError("restore-refused", why=error) from error
        finally:
            self.progress = None
        self._safekeeping.put_off(restored.added + restored.present)
        await self._take_up()
        if not (self._router.dialog and self._router.dialog.name is DialogName.BACKUP):
            self._tasks.report(RefusedError("restored"))
        return restored

    def _advance(self, share: float) -> None:
        if round(share, 2) != self.progress:
            self.progress = round(share, 2)
            self._tasks.redraw()

    async def _take_up(self) -> None:
        """Show the restored moves and settings, and at an unused board the restored players."""
        before = self._preferences.settings
        await self._session.refresh(quietly=True)
        self._preferences.refresh()
        now, game = self._preferences.settings, self._session.game
        other_setup = (now.players, now.rules) != (before.players, before.rules)
        if other_setup and not (game.touched or game.address or game.mode.real_dice):
            with self._router.keeping_dialog():
                self._navigation.open(opening.fresh(now)._replace(save=True))
        await self._preferences.speak_language()

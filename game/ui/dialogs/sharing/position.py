"""A link to the position on the board."""

from collections.abc import Callable

from game.engine.state import State
from game.ui.actions.page import DialogName
from game.ui.dialogs.outlet import Outlet
from game.ui.platform import Sharing
from game.ui.shell.routing.dialog import Dialog, copy_from
from game.ui.shell.tasks import Tasks
from game.ui.text.words import _
from game.ui.widgets.markup import Child


class PositionDialog(Dialog):
    """Copies the link as it opens, and shows it."""

    name = DialogName.POSITION

    def __init__(
        self, position: Callable[[], State], outlet: Outlet, sharing: Sharing, tasks: Tasks
    ) -> None:
        self._position = position
        self._outlet = outlet
        self._sharing = sharing
        self._tasks = tasks
        self._state = position()

    def opened(self) -> None:
        self._state = self._position()
        self._tasks.spawn(copy_from(self, self._sharing, self._outlet.position_link(self._state)))

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        return [self._outlet.position_offer(self._state), self._outlet.how_to_open()]

"""What is showing: the game's scene, perhaps a detour in its place, and perhaps a dialog on top."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.engine.state import State
from game.ui.actions.page import DialogName
from game.ui.shell.notices import Notices
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.scene import Scene
from game.ui.widgets.markup import NOTHING


class Router:
    """Holds the layers, and takes them off in order."""

    def __init__(self, make_dialog: Callable[[DialogName], Dialog], notices: Notices) -> None:
        self._make_dialog = make_dialog
        self._notices = notices
        self._dialogs: dict[DialogName, Dialog] = {}
        self._detour: tuple[Scene, DialogName] | None = None
        self.game_scene = Scene()
        self.dialog: Dialog | None = None

    @property
    def scene(self) -> Scene:
        """What is on the board."""
        return self._detour[0] if self._detour else self.game_scene

    @property
    def depth(self) -> int:
        """How many times `back` has something to do. A detour leads back to its dialog."""
        return (2 if self._detour else 0) + (1 if self.dialog else 0) + self.game_scene.has_layer

    def position(self) -> State:
        """The position on the board."""
        return self.scene.position()

    def new_game(self, scene: Scene) -> None:
        """Show another game, with nothing over it."""
        self.game_scene, self._detour, self.dialog = scene, None, None

    @contextmanager
    def keeping_dialog(self) -> Iterator[None]:
        """Leave the dialog open, though another game is put on the board behind it."""
        dialog = self.dialog
        yield
        self.dialog = self.dialog or dialog

    def show(self, name: DialogName, *, about: str = "") -> None:
        """Open a dialog, in place of any other."""
        if name not in self._dialogs:
            self._dialogs[name] = self._make_dialog(name)
        self._dialogs[name].about = about
        self.present(self._dialogs[name])

    def present(self, dialog: Dialog) -> None:
        """Open a dialog that was made for one use."""
        if self.dialog is not dialog:
            self._notices.clear_passing()
            self._leave_dialog()
        self.dialog, dialog.done, dialog.code = dialog, "", NOTHING
        dialog.opened()

    def clear_messages(self) -> None:
        """The player has gone on in the dialog, so what it last said has had its time."""
        if self.dialog:
            self.dialog.done = ""
            self._notices.clear_passing()

    def close(self) -> None:
        """Close the dialog, if there is one."""
        if self.dialog:
            self._notices.clear_passing()
        self._leave_dialog()

    def detour(self, scene: Scene, back_to: DialogName) -> None:
        """Put a step of a review or a puzzle on the board, in place of the game."""
        self.close()
        self._detour = scene, back_to

    def back(self) -> None:
        """Close the dialog; or leave the detour for its dialog; or else close the scene's layer."""
        if self.dialog:
            self.close()
        elif self._detour:
            (_scene, name), self._detour = self._detour, None
            self.show(name)
        else:
            self.game_scene.close_layer()

    def _leave_dialog(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.closing()

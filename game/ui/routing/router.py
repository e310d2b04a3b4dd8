"""What is showing: a scene on the board, and perhaps a screen over it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.engine.state import State
from game.ui import registry
from game.ui.part import Part
from game.ui.registry import ScreenName
from game.ui.routing.scene import Scene
from game.ui.routing.screen import Screen
from game.ui.widgets.markup import NOTHING

if TYPE_CHECKING:
    from game.ui.context import Context


class Router(Part):
    """The game's scene, perhaps a detour in its place, and perhaps a screen on top."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._detour: tuple[Scene, ScreenName] | None = None
        self.game_scene = Scene(ctx)
        self.screen: Screen | None = None

    @property
    def scene(self) -> Scene:
        """What is on the board."""
        return self._detour[0] if self._detour else self.game_scene

    @property
    def depth(self) -> int:
        """How many times `back` has something to do. A detour leads back to its screen."""
        return (2 if self._detour else 0) + (1 if self.screen else 0) + self.scene.has_layer

    def position(self) -> State:
        """The position on the board."""
        return self.scene.position()

    def new_game(self, scene: Scene) -> None:
        """Show another game, with nothing over it."""
        self.game_scene, self._detour, self.screen = scene, None, None

    @contextmanager
    def keeping_screen(self) -> Iterator[None]:
        """Leave the screen open, though another game is put on the board behind it."""
        screen = self.screen
        yield
        self.screen = self.screen or screen

    def show(self, name: ScreenName, *, about: str = "") -> None:
        """Open a screen, in place of any other."""
        name = name if name.path else name.entries[0]
        screen: Screen = self.ctx.part(registry.load(name.path))
        if not screen.applies:
            return
        if self.screen is not screen:
            self.ctx.notices.clear_passing()
            self._leave_screen()
        screen.name, screen.about, screen.confirmation, screen.qr_code = name, about, "", NOTHING
        self.screen = screen
        screen.opened()

    def clear_messages(self) -> None:
        """The player has gone on in the screen, so what it last said can go."""
        if self.screen:
            self.screen.confirmation = ""
            self.ctx.notices.clear_passing()

    def close(self) -> None:
        """Close the screen, if there is one."""
        if self.screen:
            self.ctx.notices.clear_passing()
        self._leave_screen()

    def detour(self, scene: Scene, back_to: ScreenName) -> None:
        """Put a review's step, a puzzle or the analysis on the board, in place of the game."""
        self.close()
        self._detour = scene, back_to

    def leave_detour(self) -> None:
        """Go straight back to the game."""
        self._detour = None

    def back(self) -> None:
        """Close the screen; or the scene's layer; or else leave the detour for its screen."""
        if self.screen:
            self.close()
        elif self.scene.has_layer:
            self.scene.close_layer()
        elif self._detour:
            (_scene, name), self._detour = self._detour, None
            self.show(name)

    def _leave_screen(self) -> None:
        screen, self.screen = self.screen, None
        if screen:
            screen.closing()

"""Turns taps, keys and edits into actions, and hands each to whoever it is for."""

from game.ui.actions.codec import Action, Command, Typed, decode, encode
from game.ui.actions.page import OpenScreen
from game.ui.board.tray import key_actions
from game.ui.input.shortcuts import shortcut_of
from game.ui.part import Part
from game.ui.platform import Edit, KeyPress, Tap
from game.ui.registry import ScreenName
from game.ui.tap_rule import Spot, Use

_CHOOSABLE = ".cell:not([aria-disabled])"
_ARROWS = {"ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}
_ACTIVATING = ("Enter", " ")
"""Keys that the browser turns into a tap on the focused control."""


class Input(Part):
    """The handler of taps, keys and edits. A method gives True if the browser must not act too."""

    def tapped(self, tap: Tap) -> bool:
        """Act on a tap, if it counts."""
        action = decode(tap.control) if tap.control else None
        if not self._counts(action, tap.point or "Enter", tap.time):
            return True
        if action and not tap.on_field:
            self._dispatch(action)
        return False

    def pressed(self, press: KeyPress) -> bool:
        """Act on a key, if it is one of the game's."""
        if press.key == "Enter" and press.repeat:
            return True  # A held key would score, and then roll the next turn's dice away.
        if press.key == "Enter" and press.submits:
            self._use(decode(press.submits), press.key, press.time)
            return True
        if press.key in _ACTIVATING:
            return False
        on_board = not press.typing and not self.ctx.router.screen
        shortcut = (
            shortcut_of(press) if on_board and self.ctx.preferences.settings.shortcuts else ""
        )
        if shortcut and not press.repeat:
            actions = key_actions(self.ctx.painter.board()) | {"?": OpenScreen(ScreenName.KEYS)}
            self._use(actions.get(shortcut), shortcut, press.time)
            return True
        self._counts(None, press.key, press.time)
        return on_board and press.key in _ARROWS and self._move_focus(press.key)

    def edited(self, edit: Edit) -> None:
        """Pass on what was typed or chosen."""
        action = decode(edit.control)
        self._dispatch(action.replace(text=edit.text) if isinstance(action, Typed) else action)

    def came_from_browser(self, time: float) -> None:
        """The player used the browser's own controls, and so expects the page to change."""
        self._counts(None, "browser", time)

    def _use(self, action: Action | None, spot: Spot, time: float) -> None:
        if self._counts(action, spot, time) and action:
            self._dispatch(action)

    def _counts(self, action: Action | None, spot: Spot, time: float) -> bool:
        if self.ctx.preferences.settings.pace == "instant":
            return True
        if action is None:
            return self.ctx.tap_rule.counts(Use(None, spot, time))
        use = Use(encode(action), spot, time)
        return self.ctx.tap_rule.counts(
            use, repeatable=action.repeatable, deliberate=action.deliberate
        )

    def _dispatch(self, action: Action) -> None:
        screen = self.ctx.router.screen
        if isinstance(action, Command):
            action.run(self.ctx)
        elif screen:
            self.ctx.router.clear_messages()
            screen.handle(action)
        else:
            self.ctx.router.scene.handle(action)

    def _move_focus(self, arrow: str) -> bool:
        """Move between the boxes that can be chosen, unless the arrow is needed elsewhere."""
        board, shortcuts = self.ctx.painter.board(), self.ctx.preferences.settings.shortcuts
        focus = self.ctx.platform.focus
        if not (board.controls.can_score or board.editable):
            return False
        if not focus.is_on(".cell") and (not shortcuts or focus.is_on("#coach *")):
            return False
        across = arrow in ("ArrowLeft", "ArrowRight")
        return focus.step_among(_CHOOSABLE, _ARROWS[arrow], across=across)

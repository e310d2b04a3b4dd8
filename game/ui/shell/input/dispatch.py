"""Turns taps, keys and edits into actions, and hands each to whoever it is for."""

from collections.abc import Callable

from game.ui.actions.codec import Action, Typed, decode, encode
from game.ui.actions.page import DialogName, OpenDialog, PageAction
from game.ui.board.tray import key_actions
from game.ui.board.view import Board
from game.ui.platform import Edit, Focus, KeyPress, Tap
from game.ui.shell.input.commands import Commands
from game.ui.shell.input.shortcuts import shortcut_of
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.router import Router
from game.ui.shell.taps import Spot, TapRule, Use

_CHOOSABLE = ".cell:not([aria-disabled])"
_ARROWS = {"ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}
_ACTIVATING = ("Enter", " ")
"""Keys that the browser turns into a tap on the focused control."""


class Input:
    """Every input passes the tap rule. A method gives True if the browser must not act too."""

    def __init__(
        self,
        router: Router,
        commands: Commands,
        preferences: Preferences,
        focus: Focus,
        tap_rule: TapRule,
        shown: Callable[[], Board],
    ) -> None:
        self._router = router
        self._commands = commands
        self._preferences = preferences
        self._focus = focus
        self._tap_rule = tap_rule
        self._shown = shown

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
        on_board = not press.typing and not self._router.dialog
        shortcut = shortcut_of(press) if on_board and self._preferences.settings.shortcuts else ""
        if shortcut and not press.repeat:
            actions = key_actions(self._shown()) | {"?": OpenDialog(DialogName.KEYS)}
            self._use(actions.get(shortcut), shortcut, press.time)
            return True
        self._counts(None, press.key, press.time)
        return on_board and press.key in _ARROWS and self._move_focus(press.key)

    def edited(self, edit: Edit) -> None:
        """Pass on what was typed or chosen."""
        action = decode(edit.control)
        self._dispatch(action.with_text(edit.text) if isinstance(action, Typed) else action)

    def came_from_browser(self, time: float) -> None:
        """The player used the browser's own controls, and so expects the page to change."""
        self._counts(None, "browser", time)

    def _use(self, action: Action | None, spot: Spot, time: float) -> None:
        if self._counts(action, spot, time) and action:
            self._dispatch(action)

    def _counts(self, action: Action | None, spot: Spot, time: float) -> bool:
        if self._preferences.settings.pace == "instant":
            return True
        if action is None:
            return self._tap_rule.counts(Use(None, spot, time))
        use = Use(encode(action), spot, time)
        return self._tap_rule.counts(
            use, repeatable=action.repeatable, deliberate=action.deliberate
        )

    def _dispatch(self, action: Action) -> None:
        dialog = self._router.dialog
        if isinstance(action, PageAction):
            self._commands.handle(action)
        elif dialog:
            self._router.clear_messages()
            dialog.handle(action)
        else:
            self._router.scene.handle(action)

    def _move_focus(self, arrow: str) -> bool:
        """Move between the boxes that can be chosen, unless the arrow is needed elsewhere."""
        board, shortcuts = self._shown(), self._preferences.settings.shortcuts
        if not (board.can_score or board.editable):
            return False
        if not self._focus.is_on(".cell") and (not shortcuts or self._focus.is_on("#coach *")):
            return False
        across = arrow in ("ArrowLeft", "ArrowRight")
        return self._focus.step_among(_CHOOSABLE, _ARROWS[arrow], across=across)

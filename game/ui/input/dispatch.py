"""Turns taps, keys and edits into actions, and hands each to whoever it is for."""

from game.ui.actions.board import RollDice, ScoreBox, Skip, ToggleDie
from game.ui.actions.codec import Action, Command, Typed, decode, encode
from game.ui.actions.page import Dismiss, OpenScreen, PlayRival, Reload, Retry
from game.ui.board.tray import key_actions
from game.ui.input.read_out import ReadOut, Topic
from game.ui.input.shortcuts import shortcut_of
from game.ui.part import Part
from game.ui.platform import Edit, KeyPress, Tap
from game.ui.registry import ScreenName
from game.ui.tap_rule import Spot, Use

_CHOOSABLE = ".cell:not([aria-disabled])"
_ARROWS = {"ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}
_ON_ANY_BOARD: dict[str, Action | None] = {
    "?": OpenScreen(ScreenName.KEYS),
    "d": ReadOut(Topic.DICE),
    "b": ReadOut(Topic.BOXES),
    "t": ReadOut(Topic.TOTALS),
}
_ALWAYS = (OpenScreen, Dismiss, ReadOut, Retry, Reload)
"""Actions that work while a question waits. None of them changes the game."""
_EARLY = (RollDice, ToggleDie, ScoreBox, Skip, PlayRival, Dismiss, Retry, Reload)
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
        if on_board and press.key == "Escape":
            question = self.ctx.painter.board().question
            self.ctx.notices.clear_brief()
            self._use(question.answers[0] if question else None, press.key, press.time)
            return False
        shortcut = (
            shortcut_of(press) if on_board and self.ctx.preferences.settings.shortcuts else ""
        )
        if shortcut and not press.repeat:
            actions = key_actions(self.ctx.painter.board()) | _ON_ANY_BOARD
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
        self.ctx.late_code.stop_waiting()
        screen = self.ctx.router.screen
        question = None if screen else self.ctx.painter.board().question
        if question and action not in question.answers and not isinstance(action, _ALWAYS):
            self.ctx.painter.point_at_question()
        elif not (self.ctx.platform.site.has_late_code or self._is_early(action)):
            self.ctx.late_code.then(lambda: self._dispatch(action))
        elif isinstance(action, Command):
            action.run(self.ctx)
        elif screen:
            self.ctx.router.clear_messages()
            screen.handle(action)
        else:
            self.ctx.notices.clear_brief()
            self.ctx.router.scene.handle(action)

    def _is_early(self, action: Action) -> bool:
        """Whether the code of the first board can do this. A game's ending is late code."""
        is_last_box = isinstance(action, ScoreBox) and self.game.state.card.turns_left == 1
        return isinstance(action, _EARLY) and not is_last_box

    def _move_focus(self, arrow: str) -> bool:
        """Move between the boxes that can be chosen, unless the arrow is needed elsewhere."""
        board, shortcuts = self.ctx.painter.board(), self.ctx.preferences.settings.shortcuts
        focus = self.ctx.platform.focus
        across = arrow in ("ArrowLeft", "ArrowRight")
        if focus.is_on(".box-name"):
            return focus.step_among(".box-name", _ARROWS[arrow], across=across)
        if board.question or not (board.controls.can_score or board.editable):
            return False
        if not focus.is_on(".cell") and (not shortcuts or focus.is_on("#message *")):
            return False
        return focus.step_among(_CHOOSABLE, _ARROWS[arrow], across=across)

"""The page's few listeners, which turn taps and keys into `on_<action>` calls."""

from collections.abc import Callable
from inspect import isawaitable
from typing import TYPE_CHECKING, Any

from game.ui import browser
from game.ui.browser import Key
from game.ui.text import words

if TYPE_CHECKING:
    from game.ui.stage import Stage

DOUBLE_TAP_MS = 400
# By their place on screen.
_GUARDED = {"roll": "middle", "rematch": "middle", "undo": "left", "hint": "right"}
_CHOOSABLE = ".cell:not([aria-disabled])"
_ARROWS = {"ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}
_SHORTCUTS = {"r": "roll", "u": "undo", "h": "hint"}


class Controls:
    """An action goes to the dialog if that has it, else to the scene, else to this class."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._last_use: tuple[str | None, float] = None, 0

    def listen(self) -> None:
        """Attach the listeners, once."""
        handlers: dict[str, Callable[[Any], None]] = {
            "click": self._tapped,
            "keydown": self._pressed,
            "input": self._edited,
            "close": self._dialog_closed,
            "storage": self._stored_elsewhere,
            "pageshow": self._stored_elsewhere,
            "visibilitychange": self._shown_or_hidden,
            "appinstalled": self._installed,
            "hashchange": self._fragment_changed,
            "beforeprint": self._printing,
        }
        for name, handler in handlers.items():
            browser.listen(name, self._drawing_after(handler))

    def on_open(self, name: str) -> None:
        """Open a screen."""
        self._stage.show_screen(name)

    def on_close(self, _arg: str) -> None:
        """Close the dialog."""
        self._stage.show(None)

    def on_dismiss(self, cause: str) -> None:
        """Close a notice."""
        self._stage.notices.dismiss(cause)

    def on_retry(self, _arg: str) -> None:
        """Try again whatever stopped for want of a table."""
        stage = self._stage
        stage.notices.dismiss("table-unavailable", "bad-table")
        stage.session.resume()
        stage.game_scene.game_changed()
        if stage.dialog:
            stage.dialog.load()

    def on_reload(self, _arg: str) -> None:
        """Start the page afresh."""
        browser.reload()

    async def on_back_up(self, _arg: str) -> None:
        """Save a backup."""
        from game.ui.screens.data import save_backup

        await save_backup(self._stage)

    def on_back_up_part(self, _arg: str) -> None:
        """Save a backup of the games that can be read."""
        from game.ui.screens.data import save_partial_backup

        save_partial_backup(self._stage)

    async def on_home(self, _arg: str) -> None:
        """Return to the player's own game."""
        await self._stage.navigation.go_home()

    def _drawing_after(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        def handle(event: Any) -> None:
            self._stage.catch_up()
            with self._stage.guarded():
                handler(event)
            self._stage.answer()

        return handle

    def _dispatch(self, action: str, *arguments: object) -> None:
        stage, name = self._stage, f"on_{action}"
        if stage.dialog:
            stage.dialog.done = ""
        for target in (stage.dialog, stage.scene, self):
            if hasattr(target, name):
                if isawaitable(outcome := getattr(target, name)(*arguments)):
                    stage.spawn(outcome)
                return

    def _use(self, action: str, arg: str, target: str, time: float) -> None:
        """Act on a board button, unless this is the second half of a double tap."""
        place, (last_place, last_time) = _GUARDED.get(target), self._last_use
        hasty = time - last_time < DOUBLE_TAP_MS and self._stage.session.pace != "instant"
        if place and place == last_place and hasty:
            return
        if place or action:
            self._last_use = place, time
        if action:
            self._dispatch(action, arg)
        elif self._stage.session.busy:
            self._stage.session.skip()

    def _tapped(self, event: Any) -> None:
        tap = browser.read_tap(event)
        if event.isTrusted:
            self._stage.feedback.touched()
        if tap.on_board:
            self._use(tap.action, tap.arg, tap.target, tap.time)
        elif tap.action:
            self._dispatch(tap.action, tap.arg)

    def _pressed(self, event: Any) -> None:
        key = browser.read_key(event)
        if key is None:
            return
        if key.key == "Enter" and key.repeat:
            event.preventDefault()  # A held key would score, then roll the next turn's dice away.
        elif key.key == "Enter" and key.submits:
            event.preventDefault()
            self._dispatch(key.submits, "")
        elif not (key.typing or self._stage.dialog) and self._board_key(key):
            self._stage.feedback.touched()
            event.preventDefault()

    def _board_key(self, key: Key) -> bool:
        """Act on a key. Says whether it was one of the game's."""
        shortcuts, board = self._stage.preferences.settings.shortcuts, self._stage.scene.board()
        if key.key in _ARROWS and (board.can_score or board.editable):
            if not (browser.focus_is(".cell") or (shortcuts and not browser.focus_is("#coach *"))):
                return False
            across = key.key in ("ArrowLeft", "ArrowRight")
            return browser.focus_among(_CHOOSABLE, _ARROWS[key.key], across=across)
        if not shortcuts or key.repeat:
            return False
        # On some layouts the top row gives digits only with Shift.
        digit = key.code.removeprefix("Digit") if key.key != "?" else ""
        if number := next((n for n in (key.key, digit) if n in tuple("123456")), ""):
            self._dispatch("digit", number)
        elif action := _SHORTCUTS.get(key.key.lower()):
            applies = {"roll": board.can_roll, "undo": board.can_undo, "hint": board.can_hint}
            self._use(action if applies[action] else "", "", action, key.time)
        elif key.key == "?":
            self._stage.show_screen("keys")
        else:
            return False
        return True

    def _edited(self, event: Any) -> None:
        if edit := browser.read_input(event):
            self._dispatch(*edit)

    def _dialog_closed(self, _event: Any) -> None:
        if self._stage.dialog and not browser.dialog_is_open():
            self._stage.show(None)

    def _stored_elsewhere(self, _event: Any) -> None:
        stage = self._stage
        stage.session.follow_other_tab()
        stage.spawn(stage.session.refresh())
        before = stage.preferences.settings.lang
        stage.preferences.refresh()
        if stage.preferences.settings.lang != before:
            stage.spawn(stage.preferences.apply_language(words.language()))

    def _shown_or_hidden(self, event: Any) -> None:
        if browser.is_visible():  # A tab that slept has missed what the others stored.
            self._stored_elsewhere(event)

    def _installed(self, _event: Any) -> None:
        self._stage.spawn(self._stage.safekeeping.installed())

    def _fragment_changed(self, _event: Any) -> None:
        self._stage.spawn(self._stage.navigation.fragment_changed())

    def _printing(self, _event: Any) -> None:
        from game.ui.printed_card import printed_card

        stage = self._stage
        blank = stage.dialog is not None and stage.dialog.prints_blank
        stage.canvas.draw({"print": printed_card(stage.scene.board(), blank=blank)})

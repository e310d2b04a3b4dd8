"""The page's few listeners. They read the browser's events, and report them as plain values."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.ui.actions.codec import Control
from game.ui.platform import Edit, Events, KeyPress, Point, Tap

_CONTROL = "[data-action]:not(option)"
_INPUT_METHOD = 229
_TYPING = "input:not([type=radio],[type=checkbox]),select,textarea"


class _File:
    """A `ChosenFile`."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self.size: int = file.size

    async def read(self) -> bytes:
        return bytes((await self._file.arrayBuffer()).to_bytes())


class Listeners:
    """The page's event listeners. Attached once, for as long as the page lives."""

    def __init__(self, events: Events) -> None:
        self._events = events
        self._pressed_on_backdrop = self._label_passes_on = False

    def attach(self) -> None:
        """Start listening."""
        events = self._events
        # On the document: with a listener only on the window, iOS makes no click on plain content.
        _listen(document, "click", self._clicked)
        _listen(document, "keydown", self._key_pressed)
        _listen(document, "input", self._edited)
        _listen(document, "visibilitychange", self._shown_or_hidden)
        _listen(document.getElementById("dialog"), "pointerdown", self._pointer_pressed)
        _listen(document, "cancel", self._cancelled)
        _listen(window, "popstate", lambda _event: events.travelled())
        _listen(window, "storage", lambda _event: events.storage_changed())
        _listen(window, "pagehide", lambda _event: events.leaving())
        _listen(window, "yahtzee-delivery", lambda _event: events.delivery_changed())
        _listen(window, "appinstalled", lambda _event: events.installed())
        _listen(window, "beforeprint", lambda _event: events.printing())

    def _pointer_pressed(self, event: Any) -> None:
        self._pressed_on_backdrop = event.target.tagName == "DIALOG"

    def _clicked(self, event: Any) -> None:
        target, passed_on, self._label_passes_on = event.target, self._label_passes_on, False
        if passed_on and target.tagName == "INPUT":
            return  # A label has repeated its click on its field.
        label = target.closest("label")
        field = label.querySelector("input[data-action]") if label else None
        source = field or target.closest(_CONTROL)
        tag = source.tagName if source else ""
        if tag == "DIALOG" and not self._pressed_on_backdrop:
            return  # A selection of text was dragged past the sheet's edge.
        trusted, by_pointer = event.isTrusted, event.detail > 0
        tap = Tap(
            _control(source) if source else None,
            event.timeStamp,
            point=None if trusted and not by_pointer else _point(event, source),
            on_field=tag == "INPUT",
            by_person=trusted,
        )
        if self._events.tapped(tap):
            event.preventDefault()
        else:
            self._label_passes_on = bool(field) and target.tagName != "INPUT"

    def _key_pressed(self, event: Any) -> None:
        if not hasattr(event, "key"):  # Filling in a form by itself, Chromium sends such events.
            return
        # Windows reports AltGr, which some layouts need for "?", as Ctrl and Alt.
        modified = event.ctrlKey or event.metaKey or event.altKey
        if modified and not event.getModifierState("AltGraph"):
            return
        field = event.target
        # Safari ends an input method's composing before it reports the Enter that did so.
        is_composing = event.isComposing or event.keyCode == _INPUT_METHOD
        enter = None if is_composing else field.getAttribute("data-enter")
        press = KeyPress(
            event.key,
            event.code,
            event.timeStamp,
            repeat=event.repeat,
            typing=field.matches(_TYPING),
            submits=Control(enter, field.getAttribute("data-enter-args") or "") if enter else None,
        )
        if self._events.pressed(press):
            event.preventDefault()

    def _edited(self, event: Any) -> None:
        field = event.target
        if field.tagName == "SELECT":
            self._events.edited(Edit(_control(field.selectedOptions.item(0))))
        elif field.type != "file":
            self._events.edited(Edit(_control(field), field.value))
        elif field.files.length:
            file = _File(field.files.item(0))
            field.value = ""  # So that choosing the same file again counts.
            self._events.chose_file(file)

    def _cancelled(self, event: Any) -> None:
        """Escape, or Back on Android. The interface closes the dialog, so that it knows."""
        if event.target.tagName == "DIALOG":
            event.preventDefault()
            self._events.dismissed_dialog()

    def _shown_or_hidden(self, _event: Any) -> None:
        if document.hidden:
            self._events.leaving()
        else:  # A tab that slept has missed what the others stored.
            self._events.storage_changed()


def _listen(target: Any, name: str, handler: Callable[[Any], None]) -> None:
    target.addEventListener(name, create_proxy(handler), True)


def _control(element: Any) -> Control:
    return Control(element.getAttribute("data-action"), element.getAttribute("data-args") or "")


def _point(event: Any, source: Any) -> Point:
    """Where a click was; for one by script, the middle of its control."""
    if source and not event.detail:
        place = source.getBoundingClientRect()
        return place.left + place.width / 2, place.top + place.height / 2
    return event.clientX, event.clientY

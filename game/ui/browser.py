"""The document, the address and the loader. With its `browser_*` siblings, all that knows `js`."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from game.ui.markup import Html

loader = js.yahtzee
_document = js.document
_root = _document.documentElement
_LINES_KEPT = 8
_LONGEST_FRAME = 0.2
_BREATH = 0.005  # Lets the tasks that were waiting behind a frame go first.
_TYPING = "input:not([type=radio],[type=checkbox]),select,textarea"


class Tap(NamedTuple):
    """A click. `action` is empty if it hit nothing that applies."""

    action: str
    arg: str
    target: str
    """The id of the button that was hit, even if that does not apply."""
    on_board: bool
    time: float


class Key(NamedTuple):
    """A key press without Ctrl, Alt or Meta."""

    key: str
    code: str
    repeat: bool
    typing: bool
    submits: str
    """The action that Enter calls in this field."""
    time: float


def plain(value: object) -> Any:
    """Plain data as JavaScript objects and arrays."""
    return js.JSON.parse(json.dumps(value))


def listen(name: str, handler: Callable[[Any], None]) -> None:
    """Listen on the window for as long as the page lives."""
    js.addEventListener(name, create_proxy(handler), True)


def read_tap(event: Any) -> Tap:
    """What a click event means."""
    target = event.target
    source = target.closest("[data-action]")
    if target.tagName == "DIALOG":  # Only its backdrop is not covered by its contents.
        return Tap("close", "", "", False, event.timeStamp)
    applies = source and source.getAttribute("aria-disabled") != "true"
    return Tap(
        source.getAttribute("data-action") if applies else "",
        (source.getAttribute("data-arg") or "") if applies else "",
        source.id if source else "",
        not target.closest("#layers"),
        event.timeStamp,
    )


def read_key(event: Any) -> Key | None:
    """What a keydown event means, unless it is the browser's own shortcut."""
    if event.ctrlKey or event.metaKey or event.altKey or not hasattr(event, "key"):
        return None
    target = event.target
    submits = "" if event.isComposing else target.getAttribute("data-submit") or ""
    return Key(
        event.key, event.code, event.repeat, target.matches(_TYPING), submits, event.timeStamp
    )


def read_input(event: Any) -> tuple[str, str, Any] | None:
    """The action, argument and new value of an edited field. A file field's value is the file."""
    field = event.target
    if not (action := field.getAttribute("data-change")):
        return None
    value = field.checked if field.type == "checkbox" else field.value
    if field.type == "file":
        value = field.files.item(0)
        field.value = ""  # So that choosing the same file again counts.
        if not hasattr(value, "size"):  # The choice was cancelled.
            return None
    return action, field.getAttribute("data-arg") or "", value


class Canvas:
    """Writes to the document only what differs from last time. Nodes stay alive."""

    def __init__(self) -> None:
        self._drawn: dict[str, Html] = {}
        self._attributes: dict[tuple[str, str], str] = {}

    def forget(self) -> None:
        """Draw everything afresh next time."""
        self._drawn.clear()
        self._attributes.clear()

    def draw(self, regions: Mapping[str, Html]) -> bool:
        """Fill elements, by id. Says whether anything changed."""
        stale = {name: html for name, html in regions.items() if self._drawn.get(name) != html}
        for name, html in stale.items():
            loader.morph(_document.getElementById(name), str(html))
            self._drawn[name] = html
        return bool(stale)

    def mark(self, element_id: str, attributes: Mapping[str, str]) -> None:
        """Set attributes on an element; the empty id stands for <html>."""
        for name, value in attributes.items():
            if self._attributes.get((element_id, name)) != value:
                element = _document.getElementById(element_id) if element_id else _root
                element.setAttribute(name, value)
                self._attributes[element_id, name] = value


def reveal_board() -> None:
    """Show the board, which the loader hid while it could have been a false one."""
    _root.removeAttribute("data-board")


def show_dialog(wanted: bool) -> None:
    """Open or close the dialog."""
    dialog = _document.getElementById("dialog")
    if wanted and not dialog.open:
        dialog.showModal()
    elif dialog.open and not wanted:
        dialog.close()


def dialog_is_open() -> bool:
    """Whether the dialog is open; Escape closes it without asking."""
    return bool(_document.getElementById("dialog").open)


def announce(text: str) -> None:
    """Have a screen reader say something, once."""
    log, line = _document.getElementById("said"), _document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > _LINES_KEPT:
        log.firstChild.remove()


def scroll_to_top(element_id: str) -> None:
    """Scroll one element back to its start."""
    _document.getElementById(element_id).scrollTop = 0


def is_visible() -> bool:
    """Whether the page is in sight."""
    return not _document.hidden


def has_focus() -> bool:
    """Whether a control of this page has the focus, so that moving it takes it from no one."""
    return bool(_document.hasFocus()) and not focus_is("body")


def focus_is(selector: str) -> bool:
    """Whether the focused element matches."""
    active = _document.activeElement
    return bool(active and active.matches(selector))


def focus_is_lost() -> bool:
    """Whether the element that had the focus is gone, hidden, or a box just filled by keyboard."""
    spent = focus_is("body, .cell[aria-disabled]:focus-visible")
    return spent or not _document.activeElement.getClientRects().length


def focus(*selectors: str) -> None:
    """Focus the first of these that is on screen, without scrolling any page."""
    for selector in selectors:
        element = _document.querySelector(selector)
        if element and element.getClientRects().length:
            element.focus(plain({"preventScroll": True}))
            return


def focus_among(selector: str, step: int, *, across: bool) -> bool:
    """Move the focus through matching cells, if there are any; `across` changes table."""
    cells = [cell for cell in _document.querySelectorAll(selector) if cell.getClientRects().length]
    if not cells:
        return False
    active = _document.activeElement
    if active not in cells:
        cells[0 if step > 0 else -1].focus()
        return True
    table, top = active.closest("table"), active.getBoundingClientRect().top
    others = [cell for cell in cells if across and cell.closest("table") != table]
    following = cells[(cells.index(active) + step) % len(cells)]
    min(others or [following], key=lambda c: abs(c.getBoundingClientRect().top - top)).focus()
    return True


def query() -> str:
    """The address's query."""
    return str(js.location.search)


def fragment() -> str:
    """The address's fragment."""
    return str(js.location.hash)


def replace_address(query_text: str, fragment_text: str = "") -> None:
    """Change the address without loading anything."""
    _replace_entry(js.history.state, js.location.pathname + query_text + fragment_text)


def tab_note() -> str:
    """What this tab noted before it was reloaded."""
    note = js.history.state
    return note if isinstance(note, str) else ""


def set_tab_note(note: str) -> None:
    """Note something that survives a reload, and that no other tab sees."""
    _replace_entry(note, js.location.href)


def _replace_entry(state: object, address: str) -> None:
    with suppress(JsException):  # A sandboxed frame may not, and has no games to resume.
        js.history.replaceState(state, "", address)


def was_reloaded() -> bool:
    """Whether the page was reloaded or returned to, rather than opened."""
    entries = js.performance.getEntriesByType("navigation")
    return bool(entries.length) and entries[0].type != "navigate"


def reload() -> None:
    """Load the page again."""
    js.location.reload()


def is_framed() -> bool:
    """Whether the game is embedded in another page."""
    return bool(js.window != js.parent)


def tell_host(message: Mapping[str, object]) -> None:
    """Post a message to the embedding page, if there is one."""
    if is_framed():
        js.parent.postMessage(plain({"source": "yahtzee", **message}), "*")


def preferred_languages() -> list[str]:
    """The browser's languages, without regions, most wanted first."""
    return [tag.partition("-")[0].lower() for tag in js.navigator.languages]


def region() -> tuple[str, str]:
    """The country in the browser's own language, if it names one, and the decimal mark there."""
    tag = js.navigator.language
    try:
        return js.Intl.Locale.new(tag).region or "", js.Intl.NumberFormat.new(tag).format(1.5)[1]
    except JsException:  # Some systems report a tag that is none, such as "en-US@posix".
        return "", "."


def width() -> int:
    """The window's width in CSS pixels."""
    return int(js.innerWidth)


def date_text(seconds: float, lang: str) -> str:
    """A date as the language writes it."""
    return str(js.Date.new(seconds * 1000).toLocaleDateString(lang, plain({"dateStyle": "medium"})))


def after_paint(callback: Callable[[], None]) -> None:
    """Call back once the next frame is painted. A page out of sight has no frames."""

    def in_frame(_time: float) -> None:
        asyncio.get_running_loop().call_later(_BREATH, callback)

    js.requestAnimationFrame(create_once_callable(in_frame))


async def painted() -> None:
    """Wait until the browser has painted, or for a moment where it paints nothing."""
    frame = asyncio.Event()
    after_paint(frame.set)
    with suppress(TimeoutError):
        async with asyncio.timeout(_LONGEST_FRAME):
            await frame.wait()


def log_error(text: str) -> None:
    """Write to the console, for whoever investigates."""
    js.console.error(text)


async def fetch_file(name: str) -> bytes:
    """One of the site's files, by its name under assets/. Raises OSError."""
    try:
        return bytes((await loader.file(name)).to_bytes())
    except JsException as error:
        raise OSError(name) from error

"""Building HTML in which text is always text."""

from collections.abc import Iterable
from typing import TypeAlias

_VOID = {"input", "br"}


class Html(str):
    """Markup made by this module. Any other string is escaped on its way in."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"
Attribute = str | int | float | bool | None

NOTHING = Html()


def escape(text: str) -> str:
    """Text as it may stand in an element or between double quotes.

    Not `html.escape`: its module would add a table of 37 KB to every first visit.
    """
    text = text.replace("&", "&amp;")
    return text.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def join(*children: Child) -> Html:
    """Children side by side. None and booleans leave nothing, so `condition and h(...)` works."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is None or isinstance(child, bool):
            continue
        else:
            parts.append(str(child) if isinstance(child, int) else join(*child))
    return Html("".join(parts))


def h(selector: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element, as in `h("p.note", text, data_seat=0)`.

    An attribute that is None or False is left out, but ARIA states are spelled "true" and "false".
    """
    tag, _dot, classes = selector.partition(".")
    start = f'{tag} class="{classes.replace(".", " ")}"' if classes else tag
    for name, value in attributes.items():
        if value is None:
            continue
        if isinstance(value, str):
            text = escape(value)
        elif not isinstance(value, bool):
            text = str(value)
        elif name.startswith("aria_"):
            text = "true" if value else "false"
        elif value:
            text = ""
        else:
            continue
        start += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"<{start}>" if tag in _VOID else f"<{start}>{join(*children)}</{tag}>")


def unseen(text: str) -> Html:
    """Text for screen readers only."""
    return h("span.unseen", text)


def clipped(name: str) -> Html:
    """A name that may be cut short, but not in the number that tells "Player 2" from "Player 3"."""
    stem, end = (name[:-2], name[-2:]) if name[-2:-1] == " " and name[-1].isdigit() else (name, "")
    return h("span.clipped", h("span", stem), end and h("span", end))


def button(
    selector: str,
    action: str,
    /,
    *children: Child,
    arg: Attribute = None,
    enabled: bool = True,
    **attributes: Attribute,
) -> Html:
    """A button that calls `on_<action>(arg)`. One that doesn't apply can still hold the focus."""
    disabled = None if enabled else True
    return h(
        f"button{selector}",
        *children,
        type="button",
        data_action=action,
        data_arg=arg,
        aria_disabled=disabled,
        **attributes,
    )

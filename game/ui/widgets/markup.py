"""Building HTML in which text is always text."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from game.ui.actions.codec import Action, encode

_VOID = {"input", "br"}


class Html(str):
    """Markup made by this module. Any other string is escaped on its way in."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"
Attribute = str | int | float | bool | None

NOTHING = Html()


def join(*children: Child) -> Html:
    """Children side by side. None and booleans leave nothing, so `condition and h(...)` works."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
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


def classes(**wanted: bool) -> str:
    """The classes that apply, as the end of a selector: `classes(a=True, b=False)` is ".a"."""
    return "".join([f".{name}" for name, applies in wanted.items() if applies])


def unseen(text: str) -> Html:
    """Text for screen readers only."""
    return h("span.unseen", text)


def acting(action: Action | None) -> dict[str, Attribute]:
    """The attributes that make an element a control for this action."""
    if action is None:
        return {}
    name, args = encode(action)
    return {"data_action": name, "data_args": args or None}


def button(
    selector: str,
    action: Action | None,
    /,
    *children: Child,
    enabled: bool = True,
    **attributes: Attribute,
) -> Html:
    """A button. One that has no action or is not `enabled` can still hold the focus."""
    state = acting(action) if action and enabled else {"aria_disabled": True}
    return h(f"button{selector}", *children, type="button", **state, **attributes)

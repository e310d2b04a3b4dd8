"""Line icons, small dice and faces, drawn once in a sprite and used by reference."""

from functools import cache

from game.engine.dice import FACES, Dice
from game.ui.widgets import faces
from game.ui.widgets.markup import Html, h

_PIPS = {
    1: [(1, 1)],
    2: [(2, 0), (0, 2)],
    3: [(2, 0), (1, 1), (0, 2)],
    4: [(0, 0), (2, 0), (0, 2), (2, 2)],
    5: [(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)],
    6: [(0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)],
}
_STAR = "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z"
# Besides these, `drawings` makes "die1" to "die6".
_PATHS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "m6 6 12 12M18 6 6 18",
    "undo": "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
    "hint": "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    "back": "m14 6-6 6 6 6",
    "next": "m10 6 6 6-6 6",
    "check": "m5 13 4 4L19 7",
    "plus": "M12 5v14M5 12h14",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "link": "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "bars": "M5 20v-8h4v8M9 20V5h5v15M14 9h5v11M3 20h18",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "calendar-done": "M4 6h16v14H4zM8 3v5M16 3v5M8 14l3 3 5-6",
    "pencil": "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
    "book": "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
    "clock": "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
    "search": "M10 4a6 6 0 1 0 .01 0M15 15l5 5",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "save": "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "person": "M12 4a4 4 0 1 0 .01 0M5 20c1-6 13-6 14 0",
    "people": "M9 5a3.5 3.5 0 1 0 .01 0M2 20c1-6 13-6 14 0M16 5a3.5 3.5 0 0 1 0 7M19 16q2 1 3 4",
    "flame": "M12 3c1 5 7 6 7 12a7 6 0 0 1-14 0c0-3 2-4 3-6l2 2c1-2 2-5 2-8",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 6M17 6h4q0 5-4 6M12 15v5M8 20h8",
    "target": "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
    "card": "M5 3h14v18H5zM9 8h6M9 12h6M9 16h6",
    "lock": "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
    "more": "M5 12h1M11.5 12h1M18 12h1",
    "code": "m8 7-5 5 5 5M16 7l5 5-5 5",
    "keys": "M3 6h18v12H3zM8 14h8M7 10h.5M12 10h.5M17 10h.5",
    "one-pair": "M3 8h7v7H3zM14 8h7v7h-7z",
    "two-pairs": "M4 4h6v6H4zM14 4h6v6h-6zM7 14a3 3 0 1 0 .01 0M17 14a3 3 0 1 0 .01 0",
    "three-pairs": "M6 5h4M14 5h4M6 12h4M14 12h4M6 19h4M14 19h4",
    "five-kind": "M4 4h4v4H4zM16 4h4v4h-4zM10 10h4v4h-4zM4 16h4v4H4zM16 16h4v4h-4z",
    "villa": "m2 12 5-6 5 6 5-6 5 6M4 10v9h16v-9",
    "tower": "M8 20V4h8v16M5 20h14M12 8v2",
    "three-kind": "M9 4h6v6H9zM4 14h6v6H4zM14 14h6v6h-6z",
    "four-kind": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "full-house": "m3 12 9-8 9 8M6 10v10h12V10M12 20v-5",
    "small-straight": "M6 19v-2M10 19v-5M14 19v-8M18 19V8",
    "large-straight": "M4 20v-2M8 20v-5M12 20v-8M16 20V8M20 20V4",
    "chance": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19v.5",
    "yahtzee": _STAR,
}
_ALIASES = {"yatzy": "yahtzee", "maxi-yatzy": "yahtzee", "full-straight": "large-straight"}


def sprite() -> Html:
    """The page holds the drawings once."""
    return h("svg.sprite", drawings(), aria_hidden=True)


def drawings() -> Html:
    """Every drawing, for an SVG to refer to as `#i-NAME`."""
    symbols = {name: h("path", d=path) for name, path in _PATHS.items()}
    for face in FACES:
        body = h("rect", x=1, y=1, width=22, height=22, rx=5, stroke_width=1.3)
        symbols[f"die{face}"] = Html(body + h("path", d=_pips(face, 7, 5), stroke_width=4))
    icons = [h("symbol", art, id=f"i-{name}", viewBox="0 0 24 24") for name, art in symbols.items()]
    heads = [h("g", art, id=f"i-{name}") for name, art in faces.drawings().items()]
    return h("defs", icons, heads)


@cache
def icon(name: str) -> Html:
    """A decorative icon."""
    return h("svg.icon", h("use", href=f"#i-{_ALIASES.get(name, name)}"), aria_hidden=True)


def side(face: int) -> Html:
    """One side of a die on the table."""
    return h("svg", h("path", d=_pips(face, 6, 6)), viewBox="0 0 24 24")


def small_dice(dice: Dice, label: str = "") -> Html:
    """Dice in a line of text. Without a `label`, a screen reader hears their faces."""
    label = label or " ".join(map(str, dice))
    return h(
        "span.small-dice",
        (icon(f"die{face}") for face in dice),
        role="img",
        aria_label=label,
        translate="no",
    )


def _pips(face: int, margin: int, step: int) -> str:
    return "".join([f"M{margin + step * x} {margin + step * y}h0" for x, y in _PIPS[face]])

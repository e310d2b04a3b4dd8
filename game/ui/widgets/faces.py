"""A head for each rival and each person's colour, and expressions for all. 48 units square."""

from enum import StrEnum
from functools import cache

from game.ui.widgets.markup import Html, h, join


class Mood(StrEnum):
    """An expression."""

    CALM = "calm"
    THINKING = "thinking"
    GLAD = "glad"
    SAD = "sad"
    AMAZED = "amazed"


_INK, _WHITE = "#2b2140", "#fff"


def _oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{across} {down or across} 0 1 0"
    return f"M{x - across:g} {y}{arc} {2 * across:g} 0{arc}-{2 * across:g} 0"


def _pair(x: float, y: float, across: float, down: float = 0) -> str:
    """An oval, and its mirror image."""
    return _oval(x, y, across, down) + _oval(48 - x, y, across, down)


# Each head is shapes by colour, from the back to the front.
_HEADS = {
    "easy": {
        "#5b8fe8": "M26 2c2 11 18 15 18 29 0 10-9 15-20 15S4 41 4 31C4 17 21 14 26 2",
        "#8fbaff": "M26 2c2 11 17 15 17 28 0 9-9 13-19 13S5 39 5 30C5 17 21 14 26 2",
        "#d6e6ff": "M11 22c2-4 6-6 9-8 1 3-4 6-6 9-1 1-3 1-3-1",
        "#ffb9cf": _pair(11, 33, 3, 2),
    },
    "medium": {
        "#ffb3cd": _pair(15, 12, 5.5, 11.5) + _oval(24, 31, 20, 15.5),
        "#f27aa5": _pair(15, 10, 2.4, 7) + _pair(10, 34, 3, 2) + _oval(24, 31, 2, 1.3),
    },
    "hard": {
        "#ff9447": "M6 2q8 2 13 10h10q5-8 13-10 3 10 1 20l4 9Q38 46 24 46T1 31l4-9Q3 12 6 2",
        "#8a3b22": "M8 7q4 2 7 7l-7 4zM40 7q-4 2-7 7l7 4z",
        "#fff3e2": "M1 31q13-3 23 1 10-4 23-1Q38 46 24 46T1 31",
        _INK: _oval(24, 31.5, 2.2, 1.5),
    },
    "optimal": {
        "#5f7f96": "M23 6h2v8h-2zM3 23h42q2 0 2 2v8q0 2-2 2H3q-2 0-2-2v-8q0-2 2-2",
        "#ff6b5e": _oval(24, 5, 3.5),
        "#c9d9e4": "M15 12h18q10 0 10 10v13q0 10-10 10H15Q5 45 5 35V22q0-10 10-10",
        "#7fe3df": "M16 17h16q7 0 7 7v10q0 7-7 7H16q-7 0-7-7V24q0-7 7-7",
    },
    "champion": {
        "#a583f2": "M4 9q6 4 12 4h16q6 0 12-4l1 20q0 17-21 17T3 29z",
        "#f3ebff": _pair(16.5, 27, 9) + _oval(24, 35, 9, 7),
        "#ffc23d": "M15 14 13 3l6 4 5-6 5 6 6-4-2 11zM21 29h6l-3 4.5z",
    },
    "0": {
        "#f5b921": "M24 13c-5-3-5-9-2-12 2 3 3 5 3 7 1-3 4-5 7-4-1 4-4 7-8 9",
        "#ffd95a": _oval(24, 28, 20, 18),
        "#f07f1f": "M20 30l4-2 4 2-4 3z" + _pair(10, 33, 2.5, 1.5),
    },
    "1": {
        "#3f86dd": _oval(24, 25, 22, 21),
        "#eef7ff": _pair(17, 27, 9, 11) + _oval(24, 36, 13, 8),
        "#ffa526": "M20 30l4-2 4 2-4 3z",
    },
    "2": {
        "#ee7765": "M17 11Q6 4 1 17q3 7 9 5zM31 11q11-7 16 6-3 7-9 5z",
        "#ffa99b": _oval(24, 28, 21, 18),
        "#f08573": _oval(24, 30.5, 5, 3.4),
        "#8a3b22": _pair(22, 30.5, 0.9, 1.4),
    },
    "3": {
        "#ff9447": "M7 19 6 7l10 5 8-11 8 11 10-5-1 12z",
        "#8fd46e": _oval(24, 29, 21, 17),
        "#4f9a3a": _pair(22, 31, 0.9) + _pair(9, 31, 1.5) + _oval(24, 17, 2),
    },
    "4": {
        "#dba7f0": "M5 3l12 8h14l12-8 2 25q0 18-21 18T3 28z",
        "#ffe3f1": "M8 9l6 4-7 5zM40 9l-6 4 7 5z",
        "#8a4aa8": "M22 30h4l-2 3zM1 30l10 2-10 0zM47 30l-10 2h10zM2 37l9-3-8 5zM46 37l-9-3 8 5z",
    },
    "5": {
        "#a9a79f": _pair(9, 15, 9),
        "#f3d9dc": _pair(9, 15, 5),
        "#cfccc2": _oval(24, 29, 19, 17),
        "#55525c": _oval(24, 29.5, 2.8, 3.6),
    },
    "6": {
        "#c9692a": _oval(24, 25, 23, 22),
        "#ffb870": _pair(12, 14, 4.5) + _oval(24, 28, 16, 15),
        "#8a3b22": "M21.5 30h5l-2.5 3z",
    },
    "7": {
        "#2fa58c": "M11 5l2-1 7 12h-3zM37 5l-2-1-7 12h3z" + _pair(11, 5, 3.5),
        "#6fdcc2": "M24 12q21 0 21 15T24 46 3 27t21-15",
        "#b9f3e4": _pair(10, 32, 2.5, 1.5) + _oval(24, 17, 4, 1.5),
    },
}
_EYES, _GLINTS = _pair(17, 26.5, 2.6, 3.2), _oval(18, 25.3, 1) + _oval(32, 25.3, 1)
# What is filled in, what is drawn as a line, and the lights in the eyes.
_EXPRESSIONS = {
    Mood.CALM: (_EYES, "M20 35q4 3.5 8 0", _GLINTS),
    Mood.THINKING: (_EYES, "M22 36.5l5-1M28 20.5q3-2 6 0", _oval(16, 28, 1) + _oval(30, 28, 1)),
    Mood.GLAD: ("M19 34h10a5 5.5 0 0 1-10 0", "M14 28q3-5 6 0M28 28q3-5 6 0", ""),
    Mood.SAD: (_EYES, "M20.5 38q3.5-3 7 0M13 22l6-2M35 22l-6-2", _GLINTS),
    Mood.AMAZED: (_pair(17, 26, 3.5, 4) + _oval(24, 37, 2.5, 3), "", _GLINTS),
}


def drawings() -> dict[str, Html]:
    """Every head and expression, by its name in the sprite."""
    heads = {
        level: join(h("path", d=path, fill=colour) for colour, path in shapes.items())
        for level, shapes in _HEADS.items()
    }
    return heads | {
        mood: join(
            h("path", d=filled, fill=_INK),
            line
            and h(
                "path", d=line, fill="none", stroke=_INK, stroke_width=1.8, stroke_linecap="round"
            ),
            lights and h("path", d=lights, fill=_WHITE),
        )
        for mood, (filled, line, lights) in _EXPRESSIONS.items()
    }


@cache
def face(head: str, mood: Mood = Mood.CALM) -> Html:
    """A face, by its rival's level or its person's colour."""
    parts = (h("use", href=f"#i-{name}") for name in (head, mood))
    return h("svg.face", parts, viewBox="0 0 48 48", aria_hidden=True)

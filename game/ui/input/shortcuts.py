"""Which shortcut a key stands for, on any keyboard layout."""

import unicodedata

from game.ui.platform import KeyPress

_LETTERS = "ruhdbt"
_DIGITS = "123456"
_QUESTION_MARKS = ("?", "؟", "？")


def shortcut_of(press: KeyPress) -> str:
    """One of r, u, h, d, b, t, 1 to 6 and ?, or "" for any other key.

    A Latin letter or a digit is taken for what it is. In other scripts, and on a top row that gives
    digits only with Shift, the key's place on an English keyboard decides.
    """
    key = press.key.lower()
    if key in _QUESTION_MARKS:
        return "?"
    if len(key) == 1 and key in _LETTERS + _DIGITS:
        return key
    place = press.code[-1:].lower()
    if press.code.startswith("Digit") and place in _DIGITS:
        return place
    if press.code.startswith("Key") and place in _LETTERS and not _is_latin(key):
        return place
    return ""


def _is_latin(key: str) -> bool:
    """A longer name, such as "Process", is what an input method reports for every key."""
    return len(key) == 1 and (key.isascii() or unicodedata.name(key, "").startswith("LATIN"))

"""What a person's name may be, and when two names are the same, in any script."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, count
from typing import Protocol

MAX_NAME = 20
"""In characters as a reader counts them: a flag, or a letter with its accents, is one."""
_MAX_BYTES = 240  # A link gives a name's length in one byte.
_DROPPED = {
    *range(0x20),
    *range(0x7F, 0xA0),
    *range(0x202A, 0x202F),  # These and the next would turn the text around a name back to front.
    *range(0x2066, 0x206A),
    *(0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF),  # Unseen, they would make two names of one.
    *range(0xD800, 0xE000),  # Half a character.
}
_INKLESS_CATEGORIES = ("Cf", "Mn", "Me", "Zs")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Keyboards differ in their apostrophes and hyphens, and in the mark that asks for a coloured emoji.
_AS_TYPED = str.maketrans("\u2018\u2019\u02bc`\u00b4\u2010\u2011\u2013", "'''''---", "\ufe0e\ufe0f")
# English stands for most languages. The others have capitals of their own.
_WAYS_OF_CAPITALS = ("en", "tr", "el", "lt")


class Intl(Protocol):
    """Unicode's rules for text, which the browser has."""

    def characters(self, text: str) -> list[str]:
        """The text in the pieces that a reader takes for one character each."""

    def capitals(self, text: str, lang: str) -> str:
        """The text in that language's capitals; without a language, in the reader's own."""


class _Current:
    intl: Intl


def use(intl: Intl) -> None:
    """Take Unicode's rules from here. Call it before anything is done with a name."""
    _Current.intl = intl


@lru_cache(1024)
def characters(text: str) -> tuple[str, ...]:
    """The text in the pieces that a reader takes for one character each."""
    return tuple(text if text.isascii() else _Current.intl.characters(text))


def capital(letter: str) -> str:
    """A letter as it stands at the start of a name. Georgian has capitals, but not for that."""
    return letter if letter.title() == letter else characters(_Current.intl.capitals(letter, ""))[0]


@lru_cache(1024)
def clean_name(text: str) -> str:
    """A name on one line, of at most MAX_NAME characters. One that shows nothing is no name."""
    line = " ".join(text[: 2 * _MAX_BYTES].split())
    kept = "".join(character for character in line if ord(character) not in _DROPPED)
    first = characters(unicodedata.normalize("NFC", kept))[:MAX_NAME]
    fitting = sum(size <= _MAX_BYTES for size in accumulate(len(each.encode()) for each in first))
    name = " ".join("".join(first[:fitting]).split())
    return name if any(map(_leaves_ink, name)) else ""


@lru_cache(1024)
def spellings(name: str) -> frozenset[str]:
    """The name in each language's capitals. Two names are the same if they share a spelling."""
    plain = unicodedata.normalize("NFKC", name.translate(_AS_TYPED))
    return frozenset(_Current.intl.capitals(plain, lang) for lang in _WAYS_OF_CAPITALS)


def is_same_name(first: str, second: str) -> bool:
    """Whether two names differ only in their capitals, or in the keyboard that typed them."""
    return bool(first) and not spellings(first).isdisjoint(spellings(second))


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with a number after each that is there already."""
    taken, found = set[str](), []
    for name in names:
        tries = chain([name], (f"{name} ({number})" for number in count(2)))
        found.append(next(each for each in tries if taken.isdisjoint(spellings(each))))
        taken |= spellings(found[-1])
    return tuple(found)


def _leaves_ink(character: str) -> bool:
    inkless = unicodedata.category(character) in _INKLESS_CATEGORIES
    return not inkless and character not in _BLANK_LETTERS

"""Who sits at the table, and what a name may be."""

import unicodedata
from collections.abc import Iterable

from game.engine.record import HUMAN, Player
from game.strategy.levels import LEVELS

KINDS = (HUMAN, *LEVELS)
MAX_NAME = 20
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


def clean_name(text: str) -> str:
    """A name on one line, of at most MAX_NAME characters. One that shows nothing is no name."""
    line = " ".join(text[: MAX_NAME * 10].split())
    kept = "".join(character for character in line if ord(character) not in _DROPPED)
    composed = unicodedata.normalize("NFC", kept)  # An accent typed apart counts with its letter.
    name = " ".join(composed[:MAX_NAME].split())
    return name if any(map(_leaves_ink, name)) else ""


def seated(players: Iterable[tuple[str, str]]) -> tuple[Player, ...]:
    """Players from (kind, name) pairs, each with dice of their own."""
    return in_lanes(
        Player(kind, clean_name(name) if kind == HUMAN else "") for kind, name in players
    )


def in_lanes(players: Iterable[Player]) -> tuple[Player, ...]:
    """These players, each with the dice of their seat."""
    return tuple(player._replace(lane=lane) for lane, player in enumerate(players))


def people_count(players: tuple[Player, ...]) -> int:
    """How many of these seats are played by a person here."""
    return sum([player.human for player in players])


def is_duel_or_solo(players: tuple[Player, ...]) -> bool:
    """Whether one person plays alone, or against one computer or friend."""
    return len(players) <= 2 and people_count(players) == 1


def _leaves_ink(character: str) -> bool:
    inkless = unicodedata.category(character) in _INKLESS_CATEGORIES
    return not inkless and character not in _BLANK_LETTERS


FIRST_PLAYERS = seated([(HUMAN, ""), ("optimal", "")])
SOMEONE = Player()

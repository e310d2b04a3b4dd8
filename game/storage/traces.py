"""What outlasts a game, so that neither deleting it nor a link earns a second ranked attempt."""

import json
from enum import IntEnum
from typing import NamedTuple, TypeVar

from game.formats.fields import checksum
from game.formats.steps import course_words
from game.model.game import Game
from game.model.modes import Mark


class Deletion(NamedTuple):
    """How far a deleted game had got. The defaults are for one of which nothing is known."""

    steps: str = ""
    """A checksum for each step of its journal."""
    marks: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Deletion":
        """The trace that deleting this game leaves."""
        return cls(_checksums(game), tuple(sorted(game.marks)))

    def covers(self, copy: Game) -> bool:
        """Whether every move of `copy` was deleted with the game."""
        return self.steps.startswith(_checksums(copy))

    def revived(self, copy: Game) -> Game | None:
        """The deleted game itself, if `copy` holds all that was played, or one of its endings."""
        ended = bool(copy.finished) and (self.covers(copy) or not self.steps)
        whole = ended or (bool(self.steps) and _checksums(copy).startswith(self.steps))
        return copy.marked(*(mark for mark in Mark if mark in self.marks)) if whole else None


def _checksums(game: Game) -> str:
    return "".join(checksum(word)[:4] for word in course_words(game.journal))


class Right(IntEnum):
    """How good a claim to be the first is. A better one takes over, as after a restore."""

    WATCHED = 0
    """The dice were shown in a replay."""
    GIVEN = 1
    """They were played from a link, a date or a chosen seed."""
    DRAWN = 2
    """They were drawn at random for this game, so no play of them can be earlier."""


class Claim(NamedTuple):
    """The game that first had some dice on this device."""

    game_id: str
    right: int


Trace = TypeVar("Trace", Deletion, Claim)


def read_trace(kind: type[Trace], text: str | None) -> Trace | None:
    """The trace in `text`; None if there is none, or it is damaged."""
    try:
        return kind(*json.loads(text)) if text else None
    except (ValueError, TypeError):
        return None

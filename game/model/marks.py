"""What happened to a game that bears on whether it counts."""

from enum import StrEnum


class Mark(StrEnum):
    """Something that happened to a game. Only JUDGED is ever taken off again."""

    HELPED = "helped"
    """A hint or the coach advised on it."""
    SEEN = "seen"
    """Its dice had been played or watched on this device before."""
    UNDONE = "undone"
    """A move was taken back after the player was told how good it was."""
    COPY = "copy"
    """It was played differently in two places, and the other copy is the one that counts."""
    JUDGED = "reviewed"
    """The player has been told how good the box was that Undo would take back."""
    REOPENED = "reopened"
    """It had ended once, before an Undo."""


UNRANKING = (Mark.HELPED, Mark.SEEN, Mark.UNDONE, Mark.COPY)


class Caveat(StrEnum):
    """What the receiver of a shared score should know about it."""

    NONE = ""
    HELPED = "helped"
    KNOWN_DICE = "known-dice"

"""What each kind of game allows and counts for. Other modules read these fields, never an id."""

from enum import StrEnum
from typing import NamedTuple


class Mode(NamedTuple):
    """A kind of game. The defaults describe an ordinary one."""

    id: str
    ranks: bool = True
    """It counts for high scores, unless a mark says otherwise."""
    own: bool = True
    """It was played on this device, and is stored. Otherwise it came in a link, to be looked at."""
    real_dice: bool = False
    """People enter what they rolled. Entries can be corrected, and there is no review."""
    known_dice: bool = False
    """The player chose the dice, or has had them before."""
    shared_dice: bool = False
    """One person plays dice that others get too. It is kept unplayed, and has a rival."""
    dated: bool = False
    """It belongs to a calendar date and its streak, and the rival is the optimal player."""
    answers: bool = False
    """It is a race: the second seat is a friend's, who has played the same dice elsewhere."""
    invites: bool = False
    """It is a race that is played alone, since no friend had finished when it began."""
    from_position: bool = False
    """It begins in mid-turn. It is a detour: the player's own game waits, and no host is told."""
    allows_help: bool = True
    rematch: bool = False
    """The next game has the same players and rules, in place of the last set-up."""
    open_table: bool = False
    """Nothing ties it to its players, so another rival is offered before and after it."""

    @property
    def is_race(self) -> bool:
        """Whether it is played against friends far away."""
        return self.answers or self.invites


PLAY = Mode("play", rematch=True, open_table=True)
SEEDED = Mode("seeded", ranks=False, known_dice=True, rematch=True)
DAILY = Mode("daily", shared_dice=True, dated=True, allows_help=False)
CHALLENGE = Mode("challenge", shared_dice=True, answers=True)
RACE = Mode("race", invites=True)
ANSWER = Mode("answer", ranks=False, own=False, answers=True)
PRACTICE = Mode("practice", ranks=False, known_dice=True)
POSITION = Mode("position", ranks=False, from_position=True)
PAD = Mode("pad", real_dice=True, rematch=True)
REPLAY = Mode("replay", ranks=False, own=False)
PAD_REPLAY = Mode("pad-replay", ranks=False, own=False, real_dice=True)

MODES = {mode.id: mode for mode in (PLAY, SEEDED, DAILY, CHALLENGE, RACE, PRACTICE, POSITION, PAD)}
"""Those that are stored."""


class Mark(StrEnum):
    """Something that happened to a game. Only JUDGED is ever taken off again."""

    HELPED = "helped"
    """A hint or the coach advised on it."""
    SEEN = "seen"
    """Its dice had been played or watched on this device before."""
    UNDONE = "undone"
    """A move was taken back after the player was told how good it was."""
    COPY = "copy"
    """It parted from a stored game, which is the one that counts."""
    JUDGED = "reviewed"
    """The player has been told how good the box was that Undo would take back."""
    REOPENED = "reopened"
    """It had ended once, before an Undo."""


UNRANKING = (Mark.HELPED, Mark.SEEN, Mark.UNDONE, Mark.COPY)


def is_ranked(mode: Mode, marks: frozenset[Mark]) -> bool:
    """Whether a game is the first play of dice that the player could not know, with no help."""
    return mode.ranks and marks.isdisjoint(UNRANKING)


class Caveat(StrEnum):
    """What the receiver of a shared score should know about it."""

    NONE = ""
    HELPED = "helped"
    KNOWN_DICE = "known-dice"


def caveat_for(mode: Mode, marks: frozenset[Mark]) -> Caveat:
    """What to say wherever such a game is shared."""
    if Mark.HELPED in marks:
        return Caveat.HELPED
    known = mode.known_dice or not marks.isdisjoint(UNRANKING)
    return Caveat.KNOWN_DICE if known and not mode.real_dice else Caveat.NONE

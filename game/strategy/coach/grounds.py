"""The kinds of fact that can speak for one move and against another.

`mine` is the better move's figure, and `theirs` the other's. A chance is that of the turn ending
so, with the best moves from then on. Points include any bonus that they bring.
"""

from typing import NamedTuple

from game.strategy.coach.goals import Goal


class NoChoice(NamedTuple):
    """There is no other move, or none that is any worse."""

    is_forced: bool


class Likelier(NamedTuple):
    """The keep reaches a goal more often."""

    goal: Goal
    mine: float
    theirs: float | None
    """None where the other move stops, without that goal."""
    safe: int | None = None
    """A box that the kept dice make already."""
    points: float | None = None
    """The turn's average, where the other move takes points that this one puts at risk."""
    filled: int | None = None
    """The upper box of the pair or set that the other move keeps, if it is filled."""


class Safer(NamedTuple):
    """The keep less often ends in `box`, or in any if that is None, with points `under` these."""

    box: int | None
    under: int | None
    mine: float
    theirs: float


class HigherSet:
    """Both keep a set of one size, so both match more dice as often, and this one's are higher."""


class Richer(NamedTuple):
    """The turn scores more on average."""

    mine: float
    theirs: float
    filled: int | None = None
    """As in `Likelier`."""


class HardToGet(NamedTuple):
    """Rolling on would end with the box's dice only this often."""

    theirs: float


class WinsBonus(NamedTuple):
    """The box wins the upper bonus, and the other does not."""

    points: int


class KeepsBonus(NamedTuple):
    """The other box puts the bonus out of reach, and this one does not."""

    points: int


class OnCourse(NamedTuple):
    """The card is left further ahead of three of each, or less far behind."""

    mine: int
    theirs: int


class Trade(NamedTuple):
    """How many more points this turn gives, and all later ones together. Either may be negative."""

    now: float
    later: float
    puts_off_bonus: bool = False
    """The other box would win the upper bonus now."""
    ends_bonus: bool = False
    """This box puts the bonus out of reach, and the other does not."""


Ground = (
    NoChoice
    | Likelier
    | Safer
    | HigherSet
    | Richer
    | HardToGet
    | WinsBonus
    | KeepsBonus
    | OnCourse
    | Trade
)

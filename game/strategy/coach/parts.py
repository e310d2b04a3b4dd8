"""An expected final score, split into parts that add up to it."""

from enum import Enum, auto

from game.engine.rules import Placement
from game.engine.state import State
from game.strategy.bonuses import Bonuses


class Part(Enum):
    """Where points come from, besides the boxes that were filled before this turn."""

    TURN = auto()
    """The box that this turn fills."""
    BONUS = auto()
    """The upper bonus, as far as it is likely."""
    EXTRAS = auto()
    """The bonuses of extra Yahtzees, in this turn and later."""
    BOXES = auto()
    """The boxes that are left open."""
    ROLLS = auto()
    """The rolls that are left over, under rules that save them."""


Parts = dict[Part, float]


def parts_of(bonuses: Bonuses, state: State, placement: Placement) -> Parts:
    """The parts of what to expect, if the turn ends with this placement and no further roll."""
    after = state.card.after(placement, state.rolls_left)
    bonus, later_extras = bonuses.upper_worth(after), bonuses.extras_worth(after)
    to_come = bonuses.table.expected(after) - after.total
    return {
        Part.TURN: placement.points * state.rules.times[placement.box],
        Part.BONUS: bonus,
        Part.EXTRAS: placement.extra + later_extras,
        Part.BOXES: to_come - later_extras - (bonus - after.upper_bonus),
    }

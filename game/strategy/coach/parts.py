"""An expected final score, split into four parts that add up to it."""

from enum import Enum, auto

from game.engine.card import Card
from game.engine.rules import Placement
from game.strategy.bonuses import Bonuses


class Part(Enum):
    """Where points come from, besides the boxes that were filled before this turn."""

    TURN = auto()
    """The box that this turn fills."""
    BONUS = auto()
    """The upper bonus, times the chance of ending with it."""
    EXTRAS = auto()
    """The bonuses of extra Yahtzees, in this turn and later."""
    BOXES = auto()
    """The boxes that are left open."""


Parts = dict[Part, float]


def parts_of(bonuses: Bonuses, card: Card, placement: Placement) -> Parts:
    """The parts of what to expect, if the turn on `card` ends with this placement."""
    after, rules = card.after(placement), card.rules
    bonus = rules.upper_bonus * bonuses.upper_chance(after)
    later_extras = rules.extra_bonus * bonuses.extras_to_come(after)
    to_come = bonuses.table.expected(after) - after.total
    return {
        Part.TURN: placement.points,
        Part.BONUS: bonus,
        Part.EXTRAS: placement.extra + later_extras,
        Part.BOXES: to_come - later_extras - (bonus - after.upper_bonus),
    }

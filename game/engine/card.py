"""One player's scorecard."""

from typing import NamedTuple

from game.engine.dice import DICE, Dice
from game.engine.rules import Placement, Rules


class Card(NamedTuple):
    """The points in each box (None while open) and the count of extra-Yahtzee bonuses earned."""

    rules: Rules
    points: tuple[int | None, ...]
    extras: int = 0

    @classmethod
    def empty(cls, rules: Rules) -> "Card":
        """A card with every box open."""
        return cls(rules, (None,) * len(rules.boxes))

    @property
    def filled(self) -> int:
        """A bit mask of the filled boxes."""
        return sum([1 << box for box, points in enumerate(self.points) if points is not None])

    @property
    def turns_left(self) -> int:
        """How many boxes are open."""
        return self.points.count(None)

    @property
    def turns_played(self) -> int:
        """How many boxes are filled."""
        return len(self.points) - self.turns_left

    @property
    def armed(self) -> bool:
        """Whether a further five alike earns the extra bonus."""
        return bool(self.rules.extra_bonus and self.points[self.rules.five_alike_box])

    @property
    def upper(self) -> int:
        """The sum of the upper boxes, without their bonus."""
        return sum([self.points[box] or 0 for box in self.rules.upper])

    @property
    def upper_bonus(self) -> int:
        """The upper bonus, once it is earned."""
        return self.rules.upper_bonus if self.upper >= self.rules.upper_target else 0

    @property
    def bonus_in_reach(self) -> bool:
        """Whether the upper bonus is earned, or still could be."""
        boxes = zip(self.rules.boxes, self.points, strict=True)
        most = sum([DICE * box.face for box, points in boxes if points is None])
        return self.upper + most >= self.rules.upper_target

    @property
    def extra_bonus(self) -> int:
        """The points earned by extra Yahtzees."""
        return self.extras * self.rules.extra_bonus

    @property
    def total(self) -> int:
        """The score so far, with both bonuses."""
        return sum(filter(None, self.points)) + self.upper_bonus + self.extra_bonus

    def placements(self, dice: Dice) -> tuple[Placement, ...]:
        """Every legal way to score the dice on this card."""
        return self.rules.placements(self.filled, self.armed, dice)

    def after(self, placement: Placement) -> "Card":
        """The card with one of its `placements` written in."""
        box = placement.box
        points = (*self.points[:box], placement.points, *self.points[box + 1 :])
        return Card(self.rules, points, self.extras + bool(placement.extra))

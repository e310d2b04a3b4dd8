"""One player's scorecard."""

from itertools import compress
from operator import mul
from typing import NamedTuple

from game.engine.boxes import UPPER_KINDS, Box
from game.engine.dice import FACES, Dice
from game.engine.rules import Placement, Rules


class Card(NamedTuple):
    """The points in each box, which are None while it is open."""

    rules: Rules
    points: tuple[int | None, ...]
    extras: int = 0
    """How many times the extra-Yahtzee bonus has been earned, counting a column's multiplier."""
    saved: int = 0
    """The rolls that earlier turns have left over, under rules that save them."""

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
    def rolls(self) -> int:
        """How many rolls its next turn has."""
        return self.rules.rolls + self.saved

    @property
    def armed(self) -> bool:
        """Whether an extra Yahtzee is rewarded: the rules do that, and the first ones scored."""
        rules = self.rules
        is_rewarded = rules.extra_bonus > 0 or rules.joker == "maximum"
        return is_rewarded and all(map(self.points.__getitem__, rules.all_alike_boxes))

    @property
    def columns(self) -> list["Card"]:
        """Each of several columns as a card of its own, without multiplier or extra bonus."""
        rules = self.rules.one_column
        if rules is self.rules:
            return [self]
        return [Card(rules, self.points[at : at + len(rules.boxes)]) for at in self.rules.columns]

    def column_of(self, box: int) -> "Card":
        """The one of its `columns` that has this box."""
        return self.columns[box // len(self.rules.one_column.boxes)]

    @property
    def uppers(self) -> list[int]:
        """The sum of each column's upper boxes."""
        return [sum(filter(None, self.points[at : at + len(FACES)])) for at in self.rules.columns]

    @property
    def upper(self) -> int:
        """What the upper boxes count for, without their bonuses."""
        return sum([(self.points[box] or 0) * self.rules.times[box] for box in self.rules.upper])

    @property
    def upper_bonus(self) -> int:
        """What the upper bonuses that have been earned count for."""
        rules, bonus = self.rules, 0
        for at, upper in zip(rules.columns, self.uppers, strict=True):
            if upper >= rules.upper_target:
                bonus += rules.upper_bonus * rules.times[at]
        return bonus

    @property
    def bonus_in_reach(self) -> bool:
        """Whether the bonus of a card with one column is earned, or still could be."""
        faces = [face for face, points in zip(FACES, self.points, strict=False) if points is None]
        return self.upper + self.rules.dice * sum(faces) >= self.rules.upper_target

    @property
    def extra_bonus(self) -> int:
        """The points earned by extra Yahtzees."""
        return self.extras * self.rules.extra_bonus

    @property
    def total(self) -> int:
        """The score so far, with all bonuses."""
        points, times = self.points, self.rules.times
        written: int = sum(map(mul, filter(None, points), compress(times, points)))
        return written + self.upper_bonus + self.extra_bonus

    @property
    def next_box(self) -> Box | None:
        """The box that this turn is for, under rules that leave no choice."""
        return self.rules.boxes[self.turns_played] if self.rules.in_order else None

    def can_use(self, *kinds: str) -> bool:
        """Whether a box of one of these kinds may be filled in this turn."""
        return not self.rules.usable_kinds(self.filled).isdisjoint(kinds)

    def wants(self, face: int) -> bool:
        """Whether an upper box for this face may be filled in this turn."""
        return self.can_use(UPPER_KINDS[face - 1])

    def placements(self, dice: Dice) -> tuple[Placement, ...]:
        """Every legal way to score the dice on this card."""
        return self.rules.placements(self.filled, self.armed, dice)

    def after(self, placement: Placement, rolls_left: int = 0) -> "Card":
        """The card with one of its `placements` written in, while so many rolls were left."""
        rules, (box, written, extra) = self.rules, placement
        points = (*self.points[:box], written, *self.points[box + 1 :])
        extras = self.extras + (extra and extra // rules.extra_bonus)
        return Card(rules, points, extras, rolls_left if rules.saves_rolls else 0)

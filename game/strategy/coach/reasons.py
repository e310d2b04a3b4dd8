"""Why this move and not that one: the gap between them in parts, and the parts that decide."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from operator import sub

from game.engine.rules import Placement
from game.engine.state import Keep, Move, Score, State
from game.strategy.bonuses import Bonuses
from game.strategy.coach.advice import EQUAL
from game.strategy.coach.aims import aim, sure_points
from game.strategy.coach.parts import Part, Parts, parts_of
from game.strategy.coach.prospects import Prospect
from game.strategy.coach.shapes import STRAIGHTS, is_two_pairs
from game.strategy.turn import best_average

CLOSE = 1.0
"""Moves that are fewer points apart are a close call, and a smaller price is not named."""

NOTICEABLE = 0.7
"""A part of fewer points is no reason."""

_MUCH, _CLEARLY = 0.4, 1.3
_AS_LARGE, _TRIFLE = 0.6, 0.4  # Shares of the largest part.


class Comparison:
    """Two moves side by side, each followed by the best moves to the end of the game."""

    def __init__(self, bonuses: Bonuses, state: State, move: Move, other: Move) -> None:
        self.state, self.move, self.other = state, move, other
        turn = best_average(bonuses.table, state.card)
        self.mine, self.theirs = Prospect(turn, state, move), Prospect(turn, state, other)
        self.aim, self.their_aim = aim(state, move, self.mine), aim(state, other, self.theirs)

        @cache
        def parts_after(placement: Placement) -> Parts:
            return parts_of(bonuses, state, placement)

        self._parts_after = parts_after
        self.parts: Parts = {part: sub(*self.both(part)) for part in Part if part is not Part.ROLLS}
        """How many points `move` gains over `other` in each part."""
        if state.rules.saves_rolls:
            values = dict(turn.moves(state.dice, state.rolls_left))
            self.parts[Part.ROLLS] = values[move] - values[other] - sum(self.parts.values())
        self.gap = sum(self.parts.values())

    def both(self, part: Part) -> tuple[float, float]:
        """The points that each move can expect from one part."""

        def points(placement: Placement) -> float:
            return self._parts_after(placement)[part]

        return self.mine.mean(points), self.theirs.mean(points)

    def chances(self, happens: Callable[[Placement], bool]) -> tuple[float, float]:
        """The chance, after each move, that the turn ends in a certain way."""
        return self.mine.mean(happens), self.theirs.mean(happens)

    @property
    def is_close(self) -> bool:
        """Whether the gap is too small to learn from."""
        return self.gap < CLOSE

    @property
    def is_dilemma(self) -> bool:
        """Whether the moves are close, and the other has something to be said for it."""
        is_pointless = isinstance(self.other, Keep) and self.other.faces and not self.their_aim
        mine, theirs = self.both(Part.TURN)
        is_for_little = self.state.card.turns_left == 1 and mine > _CLEARLY * theirs
        return self.is_close and not (self.risks_nothing or is_pointless or is_for_little)

    @property
    def is_toss_up(self) -> bool:
        """Whether the moves are close, and nothing that a player could see tells them apart."""
        is_hard = self.state.rules.boxes[self.box_at_stake].kind == "large-straight"
        is_plain = (
            bool(self.aim or isinstance(self.move, Score))
            and self.spares_their_box
            and not (is_hard and isinstance(self.other, Keep))
        )
        is_obscure = self.gains[:1] == [Part.BOXES] and not is_plain
        return self.gap < EQUAL or (self.is_close and (is_obscure or not self.gains))

    @property
    def is_mixed(self) -> bool:
        """Whether no part makes much of the gap."""
        return max(self.parts.values()) < _MUCH * self.gap

    @property
    def gains(self) -> list[Part]:
        """The largest part in the move's favour; and the next, if the first does not decide it."""
        first, second = sorted(self.parts, key=lambda part: -self.parts[part])[:2]
        most, next_most = self.parts[first], self.parts[second]
        if most < NOTICEABLE and self.is_close and not self.risks_nothing:
            return []
        net = most + min(0, *self.parts.values())
        is_needed = net < self.gap / 2 and next_most >= min(CLOSE, most / 2)
        if first is Part.BOXES and isinstance(self.move, Keep):  # It says little of these dice.
            is_needed = next_most >= CLOSE
        is_as_large = next_most >= max(NOTICEABLE, _AS_LARGE * most)
        is_confusing = second is Part.BOXES and (
            self.keeps_box or self.risks_nothing
        )  # That box is called safe.
        return [first, second] if (is_needed or is_as_large) and not is_confusing else [first]

    @property
    def cost(self) -> Part | None:
        """What the move pays: this turn's points, which a player sees, or else the worst part."""
        is_seen = self.parts[Part.TURN] <= -CLOSE
        part = Part.TURN if is_seen else min(self.parts, key=self.parts.__getitem__)
        least = CLOSE if is_seen else max(CLOSE, _TRIFLE * max(self.parts.values()))
        return part if -self.parts[part] >= least else None

    @cached_property
    def box_at_stake(self) -> int:
        """The box that does most for the part BOXES: by being spared, or by being used up."""
        sign = 1 if self.parts[Part.BOXES] > 0 else -1
        placements = {**self.mine.placements, **self.theirs.placements}
        left = {each: self._parts_after(each)[Part.BOXES] for each in placements}
        most = max(left.values())
        spared, saved = defaultdict[int, float](float), defaultdict[int, float](float)
        for each, points in left.items():
            share = sign * (self.theirs.placements.get(each, 0) - self.mine.placements.get(each, 0))
            spared[each.box] += share
            saved[each.box] += share * (most - points)
        return max(saved, key=lambda box: (spared[box] > 0, saved[box]))

    @property
    def spares_their_box(self) -> bool:
        """Whether the box that the move saves is the one that the other move is after."""
        box, theirs = self.state.rules.boxes[self.box_at_stake], self.their_aim
        if isinstance(self.other, Score):
            return box.id == self.other.box
        if box.kind == "two-pairs" and is_two_pairs(self.other.faces):
            return True
        if theirs and theirs.or_other_straight:
            return box.kind in STRAIGHTS
        return theirs is not None and self.state.rules.boxes[theirs.box].kind == box.kind

    @property
    def keeps_box(self) -> bool:
        """Whether the kept dice are sure to fit the combination that the other move takes now."""
        is_combination = self._sure_points > 0 and self._taken.box in self.state.rules.lower
        return is_combination and self.state.rules.boxes[self._taken.box].kind != "chance"

    @property
    def risks_nothing(self) -> bool:
        """Whether the kept dice are sure of all the points that the other move takes now."""
        return self._sure_points > 0 and self._sure_points >= self._taken.points + self._taken.extra

    @property
    def _taken(self) -> Placement:
        return next(iter(self.theirs.placements))

    @property
    def _sure_points(self) -> int:
        if isinstance(self.move, Keep) and isinstance(self.other, Score):
            return sure_points(self.state.rules, self._taken.box, self.move.faces)
        return 0

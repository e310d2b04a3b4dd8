"""The rules of thumb, which are also the tips in How to play, against the solver's moves."""

import pytest

from game.engine.state import Keep, Score
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.habits import Habit
from tests.strategy.coach.enumeration import positions
from tests.support import classic_rules
from tools.harness.games import shipped_table

USUALLY, RARELY_NOT = 2 / 3, 0.85
MADE = ("large-straight", "full-house", "yahtzee", "yatzy")
HIGH = ("fours", "fives", "sixes")


class Seen:
    """A position as the rules speak of it."""

    def __init__(self, state):
        self.left, card, boxes = state.rolls_left, state.card, state.rules.boxes
        self.dice, self.early = sorted(state.dice), card.turns_played < len(boxes) / 2
        self.offers = {boxes[p.box].id: p.points for p in state.placements}
        self.open = {b.face for b, points in zip(boxes, card.points, strict=True) if points is None}
        self.bonus_on = card.bonus_in_reach and not card.upper_bonus
        self.pairs, self.sets = (
            [face for face in range(1, 7) if self.dice.count(face) in n] for n in ([2], [3, 4])
        )
        self.upper = {box.face: box.id for box in boxes}
        self.choice = len(self.offers) > 1
        self.best = ranked_moves(shipped_table(state.rules), state)[0].move
        self.box = self.best.box if isinstance(self.best, Score) else None
        self.kept = self.best.faces if isinstance(self.best, Keep) else None
        lower = [box.id for box in boxes if not box.face and box.id != "chance"]
        self.has_nothing = not any(map(self.offers.get, lower)) and not self.open & {*self.sets}
        self.run = max(len({*self.dice} & {*range(low, low + 4)}) for low in (1, 2, 3))
        ends = [card.placements((2, 3, 4, 5, end)) for end in (1, 6)]
        self.is_open_ended = all(
            any(
                p.points > self.offers.get(boxes[p.box].id, 0) and "straight" in boxes[p.box].id
                for p in end
            )
            for end in ends
        )
        self.straight_open = bool({"small-straight", "large-straight"} & {*self.offers})


# For each: where it applies, and what the best move then is.
RULES_OF_THUMB = {
    Habit.CHANCE_EARLY: (
        lambda s: not s.left and s.early and s.offers.get("chance", 20) < 20 and s.open & {1, 2},
        lambda s: s.box != "chance",
    ),
    Habit.CHANCE_HOARDED: (
        lambda s: not s.left and s.offers.get("chance", 0) >= 22 and s.has_nothing,
        lambda s: s.box == "chance",
    ),
    Habit.WRONG_ZERO: (
        lambda s: s.offers.get(s.box) == 0 and s.bonus_on and s.choice,
        lambda s: s.box in ("ones", "yahtzee", "yatzy", "four-kind") or "straight" in s.box,
    ),
    Habit.BONUS_PASSED: (
        lambda s: not s.left and s.bonus_on and s.open & {*s.sets},
        lambda s: s.box == s.upper[s.sets[0]],
    ),
    Habit.UPPER_SHORT: (
        lambda s: not s.left and s.bonus_on and s.choice and s.open & {4, 5, 6} & {*s.pairs},
        lambda s: s.box not in HIGH or s.sets,
    ),
    Habit.CHEAP_BOX: (
        lambda s: not s.left and s.offers.get("three-kind") and {*s.sets} & {1, 2, 3},
        lambda s: s.box != "three-kind",
    ),
    Habit.STOPPING: (
        lambda s: s.left and not any(map(s.offers.get, MADE)),
        lambda s: s.kept is not None,
    ),
    Habit.ROLLING_ON: (
        lambda s: (
            s.left == 1 and max(s.offers.get(b, 0) for b in ("large-straight", "full-house")) >= 20
        ),
        lambda s: s.box,
    ),
    Habit.CHASING_STRAIGHTS: (
        lambda s: s.left and s.run == 3 and s.straight_open and s.open & {*s.pairs},
        lambda s: s.kept and len(set(s.kept)) < len(s.kept),
    ),
    Habit.MISSING_STRAIGHTS: (
        lambda s: s.left and {2, 3, 4, 5} <= {*s.dice} and s.is_open_ended and s.pairs,
        lambda s: s.kept == (2, 3, 4, 5),
    ),
    Habit.TWO_PAIRS: (
        lambda s: s.left == 2 and len(s.pairs) == 2,
        lambda s: s.kept != tuple(sorted(s.pairs * 2)),
    ),
    Habit.USED_NUMBER: (
        lambda s: s.left and len(s.pairs) == 1 and not s.sets and not s.open & {*s.pairs},
        lambda s: s.kept != tuple(s.pairs * 2),
    ),
    Habit.LOW_SET: (
        lambda s: s.left and len(s.open & {*s.pairs}) == 2,
        lambda s: s.kept and s.kept.count(max(s.pairs)) == 2,
    ),
    Habit.SPARE_DICE: (
        lambda s: s.kept and len(set(s.kept)) < len(s.kept) and 1 in map(s.dice.count, (5, 6)),
        lambda s: 1 not in map(s.kept.count, (5, 6)),
    ),
}


def test_every_habit_has_its_rule_checked():
    assert set(RULES_OF_THUMB) == set(Habit)


@pytest.mark.parametrize("rules", classic_rules, ids=str)
def test_each_rule_of_thumb_is_what_the_solver_does(rules):
    seen = [Seen(state) for state, _move in positions(rules, ("medium", "optimal"), 30)]
    shares = {}
    for habit, (applies, holds) in RULES_OF_THUMB.items():
        cases = [bool(holds(each)) for each in seen if applies(each)]
        assert len(cases) >= 10, habit
        shares[habit] = sum(cases) / len(cases)
    assert {habit: share for habit, share in shares.items() if share < USUALLY} == {}
    assert shares[Habit.CHANCE_EARLY] > RARELY_NOT


@pytest.mark.parametrize("rules", classic_rules, ids=str)
def test_three_of_each_number_is_just_enough_for_the_bonus(rules):
    assert sum(3 * rules.boxes[box].face for box in rules.upper) == rules.upper_target

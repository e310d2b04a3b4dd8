"""The kinds of mistake that players make again and again."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.state import Keep, Move, Score, State
from game.strategy.coach.review import Decision
from game.strategy.coach.shapes import (
    STRAIGHTS,
    is_draw,
    is_run,
    is_two_pairs,
    main_face,
    set_face,
)


class Habit(StrEnum):
    """The values are stored with missed drills."""

    CHANCE_EARLY = "chance-early"
    CHANCE_HOARDED = "chance-hoarded"
    WRONG_ZERO = "wrong-zero"
    BONUS_PASSED = "bonus-passed"
    UPPER_SHORT = "upper-short"
    CHEAP_BOX = "cheap-box"
    STOPPING = "stopping"
    ROLLING_ON = "rolling-on"
    CHASING_STRAIGHTS = "chasing-straights"
    MISSING_STRAIGHTS = "missing-straights"
    TWO_PAIRS = "two-pairs"
    USED_NUMBER = "used-number"
    LOW_SET = "low-set"
    SPARE_DICE = "spare-dice"


class HabitCost(NamedTuple):
    """The points that a habit loses in a game, and its mistakes, the costliest first."""

    habit: Habit
    per_game: float
    mistakes: list[Decision]


def has_habits(rules: Rules) -> bool:
    """Whether the rules of thumb hold: with five dice, one free column and no house rules."""
    return rules.dice == 5 and len(rules.columns) == 1 and not (rules.in_order or rules.based_on)


def habits_in(games: Sequence[Sequence[Decision]]) -> list[HabitCost]:
    """The habits in one player's decisions, game by game; the costliest first."""
    found: dict[Habit, list[Decision]] = {}
    for decision in sorted((each for game in games for each in game), key=lambda each: -each.lost):
        is_mistake = decision.grade not in ("best", "to-win")
        if is_mistake and (habit := habit_of(decision.state, decision.move, decision.best)):
            found.setdefault(habit, []).append(decision)
    costs = [
        HabitCost(habit, sum([each.lost for each in mistakes]) / len(games), mistakes)
        for habit, mistakes in found.items()
    ]
    return sorted(costs, key=lambda cost: -cost.per_game)


def habit_of(state: State, move: Move, best: Move) -> Habit | None:
    """The kind of mistake that it is to play `move` in place of `best`, if it has a name."""
    if not has_habits(state.rules):
        return None
    if isinstance(move, Score):
        return _of_box(state, move, best) if isinstance(best, Score) else Habit.STOPPING
    if isinstance(best, Keep):
        return _of_keep(state, move, best)
    is_unseen = best.box in STRAIGHTS and not is_run(move.faces)
    return Habit.MISSING_STRAIGHTS if is_unseen else Habit.ROLLING_ON


def _of_box(state: State, move: Score, best: Score) -> Habit | None:
    card, boxes = state.card, state.rules.boxes
    taken, better = state.placement(move), state.placement(best)
    face, better_face = boxes[taken.box].face, boxes[better.box].face
    is_bonus_open = card.bonus_in_reach and not card.upper_bonus
    helps_bonus = (
        better.points >= state.rules.on_course * better_face > 0 or card.after(better).upper_bonus
    )
    is_combination = not face and taken.points > better.points
    is_low_set = move.box == "three-kind" and taken.points and main_face(state.dice) <= 3
    kinds = {
        Habit.CHANCE_EARLY: move.box == "chance",
        Habit.CHEAP_BOX: is_low_set or (is_combination and not (is_bonus_open and helps_bonus)),
        Habit.BONUS_PASSED: is_bonus_open and helps_bonus and not face,
        Habit.CHANCE_HOARDED: best.box == "chance" and face < 4,
        Habit.WRONG_ZERO: not taken.points,
        Habit.UPPER_SHORT: is_bonus_open
        and taken.points < state.rules.on_course * face
        and face > 2,
    }
    return next((habit for habit, fits in kinds.items() if fits), None)


def _of_keep(state: State, move: Keep, best: Keep) -> Habit | None:
    kept, better = move.faces, best.faces
    face, better_face = main_face(kept), main_face(better)
    is_set = kept.count(face) >= 2
    is_used = is_set and not state.card.wants(face)
    has_spare = len(kept) > len(better) and all(kept.count(f) >= better.count(f) for f in better)
    kinds = {
        Habit.CHASING_STRAIGHTS: is_draw(state.card, kept) and not is_run(better),
        Habit.MISSING_STRAIGHTS: is_draw(state.card, better) and not is_run(kept),
        Habit.TWO_PAIRS: is_two_pairs(kept),
        Habit.USED_NUMBER: is_used and face not in better,
        Habit.LOW_SET: is_set and face not in better and face < better_face,
        Habit.SPARE_DICE: has_spare and not set_face(kept),
    }
    return next((habit for habit, fits in kinds.items() if fits), None)

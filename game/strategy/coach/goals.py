"""The dice that a keep can be heading for."""

import math
from functools import cache
from typing import NamedTuple

from game.engine.card import Card
from game.engine.dice import ALL_ROLLS, DICE, FACES, Dice
from game.engine.rules import Rules
from game.engine.state import Keep
from game.strategy.bonus import ON_COURSE
from game.strategy.coach.shapes import set_face
from game.strategy.keeps import lattice
from game.strategy.turn import with_keeps

_ROUNDING = 1e-12


class Goal(NamedTuple):
    """Dice that score in a box; for an upper box, with `least` or more of its face."""

    box: int
    least: int = 0
    jokers: tuple[int, ...] = ()
    """The faces of which five alike score there too."""
    unpaid: tuple[int, ...] = ()
    """The faces of which an extra Yahtzee would earn no bonus, and so is not the goal."""


def goals_of(card: Card, keep: Keep) -> list[Goal]:
    """The goals that this card has a use for, and that are no further off for keeping these."""
    rules, goals = card.rules, []
    for index, box in enumerate(rules.boxes):
        is_wanted = card.points[index] is None
        if index == rules.five_alike_box and card.armed:
            unpaid = [f for f in FACES if not any(p.extra for p in card.placements((f,) * DICE))]
            goals.append(Goal(index, unpaid=tuple(unpaid)))
        elif box.face and is_wanted:
            goals += [Goal(index, least) for least in _counts(card, box.face, keep)]
        elif is_wanted and box.id != "chance":
            jokers = [f for f in rules.own_box if rules.is_joker(card.filled, (f,) * DICE)]
            goals.append(Goal(index, jokers=tuple(jokers) if box.joker_points else ()))
    return [goal for goal in goals if _is_served(rules, goal, keep)]


@cache
def rolls_that_make(rules: Rules, goal: Goal) -> frozenset[Dice]:
    """The rolls, ascending, that reach a goal."""
    box = rules.boxes[goal.box]
    if box.face:
        return frozenset([dice for dice in ALL_ROLLS if dice.count(box.face) >= goal.least])
    jokers = [(face,) * DICE for face in goal.jokers]
    made = [dice for dice in ALL_ROLLS if box.points(dice) and dice[0] not in goal.unpaid]
    return frozenset(made + jokers)


def is_for_joker(rules: Rules, goal: Goal, keep: Keep) -> bool:
    """Whether the keep is a set that can reach this goal only by becoming five alike."""
    is_set = len(keep.faces) > 1 and set_face(keep.faces) in goal.jokers
    return is_set and not _next_roll_chance(rules, Goal(goal.box), keep.faces)


def is_assured(rules: Rules, goal: Goal, keep: Keep) -> bool:
    """Whether the goal is reached whatever falls beside the kept dice."""
    return _next_roll_chance(rules, goal, keep.faces) > 1 - _ROUNDING


def _counts(card: Card, face: int, keep: Keep) -> list[int]:
    """How many of a face are worth going for: what wins the bonus, if this box decides it."""
    rules, have = card.rules, keep.faces.count(face)
    for_bonus = math.ceil((rules.upper_target - card.upper) / face)
    decides = sum([card.points[box] is None for box in rules.upper]) == 1
    if decides and have < for_bonus <= DICE:
        return [for_bonus]
    return [ON_COURSE, have + 1] if have >= ON_COURSE else [ON_COURSE]


def _is_served(rules: Rules, goal: Goal, keep: Keep) -> bool:
    """Whether one roll is as likely to reach the goal from this keep as from none."""
    own, from_none = (_next_roll_chance(rules, goal, faces) for faces in (keep.faces, ()))
    return own >= from_none - _ROUNDING or is_for_joker(rules, goal, keep)


def _next_roll_chance(rules: Rules, goal: Goal, faces: Dice) -> float:
    return _next_roll_chances(rules, goal)[lattice().number[faces]]


@cache
def _next_roll_chances(rules: Rules, goal: Goal) -> list[float]:
    made = rolls_that_make(rules, goal)
    return with_keeps([float(dice in made) for dice in ALL_ROLLS])

"""The moves that a person would consider, and what each is after."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.engine.boxes import Box
from game.engine.card import Card
from game.engine.dice import DICE, FACES, Dice
from game.engine.rules import Placement
from game.engine.state import Keep, Move, Score, State
from game.strategy.coach.advice import Ranked
from game.strategy.coach.prospects import Prospect
from game.strategy.coach.shapes import (
    STRAIGHTS,
    is_draw,
    is_two_pairs,
    main_face,
    set_face,
    wants_straight,
)
from game.strategy.upper_plan import ON_COURSE

_HIGH = 4  # The least face that people keep for the sake of the total.
# A move is compared in place of one that tempts more only if it is closer by so many points.
_BROKEN_HAND, _MADE_HAND, _STRONG_START, _START = -9, -5, -3, 0
_FRESH_START, _SAME_PLAN, _POOR_BOX = 2, 3, 6
_FOR_SETS = ("two-pairs", "three-kind", "four-kind", "full-house", "yahtzee", "yatzy")
_IN_SIGHT = 0.004  # Nobody plays for a smaller chance.


class Aim(NamedTuple):
    """The box that a keep is after, and the chance of getting the dice for it."""

    box: int
    chance: float
    or_other_straight: bool = False


def other_plan(state: State, move: Move, ranked: list[Ranked]) -> Move | None:
    """The best move with another plan. One that tempts goes before one that is a little better."""
    others = [entry for entry in ranked if entry.move != move]
    best = min(others, key=lambda each: each.lost + _handicap(state, move, each.move), default=None)
    if best and _is_drawing(state, best.move) and not _is_drawing(state, move):
        return next(each.move for each in others if _is_drawing(state, each.move))
    return best.move if best else None


def aim(state: State, move: Move, prospect: Prospect) -> Aim | None:
    """The box that a keep is after: its number's own, or else the one it most often succeeds in."""
    if not (isinstance(move, Keep) and move.faces):
        return None
    rules = state.rules
    chances, weights = defaultdict[int, float](float), defaultdict[int, float](float)
    for dice, placement, chance in prospect.endings:
        if (box := _success(state, move.faces, dice, placement)) is not None:
            chances[box] += chance
            weights[box] += chance * _weight(state, move.faces, placement)
    if max(chances.values(), default=0) < _IN_SIGHT:
        return None
    best = max(weights, key=weights.__getitem__)
    goals = [best]
    if rules.boxes[best].id in STRAIGHTS:
        straights = [box for box in chances if rules.boxes[box].id in STRAIGHTS]
        goals = [box for box in straights if chances[box] > chances[best] / 2]
    sure = [(rules.boxes[box], sure_points(rules.boxes[box], move.faces)) for box in goals]
    made = [
        chance
        for dice, _placement, chance in prospect.endings
        if any(box.points(dice) > least for box, least in sure)
    ]
    return Aim(best, sum(made), len(sure) > 1)


@lru_cache(256)
def sure_points(box: Box, faces: Dice) -> int:
    """The least that these dice score in a box, whatever falls beside them."""
    falls = combinations_with_replacement(FACES, DICE - len(faces))
    return min([box.points(faces + others) for others in falls])


def _is_for_chance(state: State, faces: Dice) -> bool:
    """Whether these are high dice, while Chance is one of the last few boxes."""
    is_due = _is_open(state.card, "chance") and state.card.turns_left <= 3
    return is_due and min(faces, default=0) >= _HIGH


def _handicap(state: State, move: Move, other: Move) -> float:
    """How far `other` is from being what a person would do in place of `move`."""
    if isinstance(other, Score):
        return _box_handicap(state, move, other)
    faces = other.faces
    if isinstance(move, Score):
        box, points, _extra = state.placement(move)
        if len(faces) == DICE - 1 and sure_points(state.rules.boxes[box], faces) >= points > 0:
            return _MADE_HAND  # It could roll on for nothing.
    elif _is_drawing(state, move) and _is_drawing(state, other):
        more = len(faces) - len(move.faces)
        return _STRONG_START if more > 0 else _START if len(faces) == DICE - 1 else _SAME_PLAN
    elif set_face(faces) == set_face(move.faces) != 0:
        return math.inf
    if _is_a_start(state, faces):
        is_strong = len(faces) >= (3 if set_face(faces) else 4) and not _is_for_chance(state, faces)
        return _STRONG_START if is_strong else _START
    if _is_drawing(state, other):
        return _FRESH_START - 1
    return _FRESH_START if _is_a_fresh_start(state, faces) else math.inf


def _box_handicap(state: State, move: Move, other: Score) -> float:
    box, points, _extra = state.placement(other)
    if isinstance(move, Score):
        if state.rolls_left:
            return _POOR_BOX
        if points >= state.placement(move).points:
            return _START
        return _SAME_PLAN if points else _POOR_BOX
    if not points:
        return math.inf
    if face := state.rules.boxes[box].face:
        if points < ON_COURSE * face:
            return _POOR_BOX
        return _MADE_HAND if face * move.faces.count(face) >= points else _START
    if other.box in ("chance", "one-pair"):
        return _START if state.card.turns_left <= 2 else _POOR_BOX
    return _MADE_HAND if sure_points(state.rules.boxes[box], move.faces) else _BROKEN_HAND


def _is_a_start(state: State, faces: Dice) -> bool:
    """A set, two pairs, a good draw to a straight, or high dice, that the card has a use for."""
    card = state.card
    if face := set_face(faces):
        is_whole = len(faces) >= min(max(2, state.dice.count(face)), DICE - 1)
        is_largest = state.dice.count(face) == state.dice.count(main_face(state.dice))
        is_own_box_open = card.points[state.rules.own_box[face]] is None
        has_use = _is_open(card, *_FOR_SETS) or (card.armed and len(faces) > 2)
        return is_whole and (is_own_box_open or (is_largest and has_use))
    if is_two_pairs(faces):
        return _is_open(card, "full-house")
    if is_draw(card, faces):
        small = state.rules.boxes[state.rules.index["small-straight"]]
        is_one_short = faces[-1] - faces[0] <= 3 and _is_open(card, small.id) and not small.only_run
        return len(faces) > 3 or is_one_short
    high = tuple(sorted([face for face in state.dice if face >= _HIGH]))
    return faces == high and _is_for_chance(state, faces)


def _is_a_fresh_start(state: State, faces: Dice) -> bool:
    """No dice; or one without a match that has a use; or any, where only straights are left."""
    card = state.card
    if not faces or (len(set(faces)) == len(faces) and _only_straights_left(card)):
        return True
    if len(faces) > 1:
        return False
    face = faces[0]
    if card.points[state.rules.own_box[face]] is None:
        return state.dice.count(face) == 1
    has_sum = face >= _HIGH and _is_open(card, "three-kind", "four-kind", "chance")
    return (has_sum and state.dice.count(face) == 1) or (2 < face < 6 and wants_straight(card))


def _is_drawing(state: State, move: Move) -> bool:
    return isinstance(move, Keep) and is_draw(state.card, move.faces)


def _is_open(card: Card, *box_ids: str) -> bool:
    """Whether any of these boxes is on the card, and open."""
    index = card.rules.index
    return any(card.points[index[box]] is None for box in box_ids if box in index)


def _only_straights_left(card: Card) -> bool:
    return card.turns_left == sum(_is_open(card, box) for box in STRAIGHTS)


def _weight(state: State, faces: Dice, placement: Placement) -> float:
    """How much a success says about a keep's aim. Three alike go for what adds most to them."""
    card, is_upper = state.card, placement.box in state.rules.upper
    if len(faces) < ON_COURSE or not set_face(faces):
        return 2 if is_upper else 1
    helps_bonus = (
        is_upper and card.bonus_in_reach and card.upper + sum(faces) < card.rules.upper_target
    )
    return max(placement.points + placement.extra - sum(faces), 1) * (4 if helps_bonus else 1)


def _success(state: State, faces: Dice, dice: Dice, placement: Placement) -> int | None:
    """The box of a turn's ending, if these `faces` could have been kept for that ending."""
    rules, face = state.rules, main_face(faces)
    box = rules.boxes[placement.box]
    if not (placement.points or placement.extra):
        return None
    if is_draw(state.card, faces):
        fits = box.id in STRAIGHTS and not sure_points(box, faces)
    elif rules.is_extra(state.card.filled, dice) and (placement.extra or not box.points(dice)):
        return rules.five_alike_box if faces.count(face) > 1 else None
    elif len(set(faces)) == len(faces) > 1 and box.id not in (*STRAIGHTS, "chance"):
        fits = False
    elif box.face:
        fits = (
            not is_two_pairs(faces)
            and box.face == face
            and face * faces.count(face) < placement.points
        )
    elif box.id == "chance":
        fits = _is_for_chance(state, faces)
    elif box.id in STRAIGHTS:
        fits = len(set(faces)) == len(faces)
    elif placement.box == rules.five_alike_box:
        fits = faces.count(face) > 1
    else:
        fits = not sure_points(box, faces) and (box.id in _FOR_SETS or state.card.turns_left <= 2)
    return placement.box if fits else None

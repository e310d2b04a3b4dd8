"""The move that a person would make in place of the best, for a hint to compare with."""

import math

from game.engine.boxes import kind_of
from game.engine.card import Card
from game.engine.dice import Dice
from game.engine.state import Keep, Move, Score, State
from game.strategy.coach.advice import Ranked
from game.strategy.coach.aims import FOR_SETS, HIGH, is_for_chance, sure_points
from game.strategy.coach.shapes import (
    STRAIGHTS,
    is_draw,
    is_two_pairs,
    main_face,
    set_face,
    wants_straight,
)

# A move is compared in place of one that tempts more only if it is closer by so many points.
_BROKEN_HAND, _MADE_HAND, _STRONG_START, _START = -9, -5, -3, 0
_FRESH_START, _SAME_PLAN, _POOR_BOX = 2, 3, 6
_TIE = 0.3  # A plan that is this close goes before any that tempts only a little.


def other_plan(state: State, move: Move, ranked: list[Ranked]) -> Move | None:
    """The best move with another plan. One that tempts goes before one that is a little better."""
    lost = {entry.move: entry.lost for entry in ranked if entry.move != move}
    handicaps = {other: _handicap(state, move, other) for other in lost}
    best = min(lost, key=lambda other: lost[other] + handicaps[other], default=None)
    if best is None:
        return None
    is_pair_thrown = isinstance(move, Keep) and len(move.faces) < 2 and handicaps[best] == _START
    is_weak = handicaps[best] >= _START and isinstance(best, Keep) and not is_pair_thrown
    limit = _FRESH_START if is_weak else _STRONG_START
    best = next((each for each in lost if lost[each] < _TIE and handicaps[each] <= limit), best)
    if _is_drawing(state, best) and not _is_drawing(state, move) and not _is_unbroken(best):
        return next(each for each in lost if _is_drawing(state, each))
    return best


def _handicap(state: State, move: Move, other: Move) -> float:
    """How far `other` is from being what a person would do in place of `move`."""
    if isinstance(other, Score):
        return _box_handicap(state, move, other)
    faces = other.faces
    if isinstance(move, Score):
        box, points, _extra = state.placement(move)
        if _is_all_but_one(state, faces) and sure_points(state.rules, box, faces) >= points > 0:
            return _MADE_HAND  # It could roll on for nothing.
    elif _is_drawing(state, move) and _is_drawing(state, other):
        more = len(faces) - len(move.faces)
        return (
            _STRONG_START if more > 0 else _START if _is_all_but_one(state, faces) else _SAME_PLAN
        )
    elif set_face(faces) == set_face(move.faces) != 0:
        return math.inf
    if _is_a_start(state, faces):
        is_strong = len(faces) >= (3 if set_face(faces) else 4) and not is_for_chance(state, faces)
        return _STRONG_START if is_strong else _START
    if _is_drawing(state, other):
        return _START if _is_unbroken(other) else _FRESH_START
    if not _is_a_fresh_start(state, faces):
        return math.inf
    is_used = len(faces) == 1 and not state.card.wants(faces[0])
    return _SAME_PLAN if is_used else _FRESH_START


def _box_handicap(state: State, move: Move, other: Score) -> float:
    rules, (box, points, _extra) = state.rules, state.placement(other)
    if isinstance(move, Score):
        if state.rolls_left:
            return _POOR_BOX
        own_box, own, _extra = state.placement(move)
        is_richer = points * rules.times[box] >= own * rules.times[own_box]
        if is_richer or own < rules.on_course * rules.boxes[own_box].face:
            return _STRONG_START if points and not own else _START
        return _SAME_PLAN if points else _POOR_BOX
    if not points:
        return math.inf
    if face := state.rules.boxes[box].face:
        if points < rules.on_course * face:
            return _POOR_BOX
        return _MADE_HAND if face * move.faces.count(face) >= points else _START
    if kind_of(other.box) in ("chance", "one-pair"):
        return _START if state.card.turns_left <= 2 else _POOR_BOX
    return _MADE_HAND if sure_points(rules, box, move.faces) else _BROKEN_HAND


def _is_a_start(state: State, faces: Dice) -> bool:
    """A set, two pairs, a good draw to a straight, or high dice, that the card has a use for."""
    card = state.card
    if face := set_face(faces):
        is_whole = len(faces) >= min(max(2, state.dice.count(face)), state.rules.dice - 1)
        is_largest = state.dice.count(face) == state.dice.count(main_face(state.dice))
        is_own_box_open = card.wants(face)
        has_use = card.can_use(*FOR_SETS) or (card.armed and len(faces) > 2)
        return is_whole and (is_own_box_open or (is_largest and has_use))
    if is_two_pairs(faces):
        return card.can_use("full-house", "three-pairs", "villa", "tower")
    if is_draw(card, faces):
        small = state.rules.boxes[state.rules.index["small-straight"]]
        is_one_short = faces[-1] - faces[0] <= 3 and card.can_use(small.id) and not small.only_run
        return len(faces) > 3 or is_one_short
    high = tuple(sorted([face for face in state.dice if face >= HIGH]))
    return faces == high and is_for_chance(state, faces)


def _is_a_fresh_start(state: State, faces: Dice) -> bool:
    """No dice; or one without a match that has a use; or any, where only straights are left."""
    card = state.card
    if not faces or (len(set(faces)) == len(faces) and _only_straights_left(card)):
        return True
    if len(faces) > 1:
        return False
    face = faces[0]
    if card.wants(face):
        return state.dice.count(face) == 1
    has_sum = face >= HIGH and card.can_use("three-kind", "four-kind", "chance")
    return (has_sum and state.dice.count(face) == 1) or (2 < face < 6 and wants_straight(card))


def _is_all_but_one(state: State, faces: Dice) -> bool:
    return len(faces) == state.rules.dice - 1


def _is_unbroken(move: Move) -> bool:
    """Whether a draw to a straight has no gap in it."""
    return isinstance(move, Keep) and move.faces[-1] - move.faces[0] < len(move.faces)


def _is_drawing(state: State, move: Move) -> bool:
    return isinstance(move, Keep) and is_draw(state.card, move.faces)


def _only_straights_left(card: Card) -> bool:
    return card.rules.usable_kinds(card.filled) <= set(STRAIGHTS)

"""What a keep is after."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.engine.boxes import ALL_ALIKE_KINDS
from game.engine.dice import Dice, all_alike, all_rolls
from game.engine.rules import Placement, Rules
from game.engine.state import Keep, Move, State
from game.strategy.coach.prospects import Prospect
from game.strategy.coach.shapes import (
    STRAIGHTS,
    is_draw,
    is_two_pairs,
    main_face,
    set_face,
)

HIGH = 4
"""The least face that people keep for the sake of the total."""
FOR_SETS = (
    *("two-pairs", "three-pairs", "three-kind", "four-kind", "five-kind"),
    *("full-house", "villa", "tower", *ALL_ALIKE_KINDS),
)
_IN_SIGHT = 0.004  # Nobody plays for a smaller chance.


class Aim(NamedTuple):
    """The box that a keep is after, as in the first column, and the chance of the dice for it."""

    box: int
    chance: float
    or_other_straight: bool = False


def aim(state: State, move: Move, prospect: Prospect) -> Aim | None:
    """The box that a keep is after: its number's own, or else the one it most often succeeds in."""
    if not (isinstance(move, Keep) and move.faces):
        return None
    rules = state.rules
    chances, weights = defaultdict[int, float](float), defaultdict[int, float](float)
    ends = defaultdict[tuple[Dice, Placement], float](float)
    for dice, placement, chance in prospect.endings:
        ends[dice if all_alike(dice) else (), placement] += chance  # Only a Yahtzee's dice matter.
    for (dice, placement), chance in ends.items():
        if (box := _success(state, move.faces, dice, placement)) is not None:
            chances[box] += chance
            weights[box] += chance * _weight(state, move.faces, placement)
    if max(chances.values(), default=0) < _IN_SIGHT:
        return None
    best = max(weights, key=weights.__getitem__)
    goals = [best]
    if rules.boxes[best].kind in STRAIGHTS:
        straights = [box for box in chances if rules.boxes[box].kind in STRAIGHTS]
        goals = [box for box in straights if chances[box] > chances[best] / 2]
    sure = [(box, sure_points(rules, box, move.faces)) for box in goals]
    made = [
        chance
        for dice, _placement, chance in prospect.endings
        if any(rules.plain_points(dice)[box] > least for box, least in sure)
    ]
    return Aim(best, sum(made), len(sure) > 1)


@lru_cache(256)
def sure_points(rules: Rules, box: int, faces: Dice) -> int:
    """The least that these dice score in a box, whatever falls beside them."""
    falls = all_rolls(rules.dice - len(faces))
    return min([rules.plain_points(faces + others)[box] for others in falls])


def _weight(state: State, faces: Dice, placement: Placement) -> float:
    """How much a success says about a keep's aim. Three alike go for what adds most to them."""
    card, is_upper = state.card.column_of(placement.box), placement.box in state.rules.upper
    if len(faces) < 3 or not set_face(faces):
        return (2 if len(faces) > 1 else 4) if is_upper else 1
    helps_bonus = (
        is_upper and card.bonus_in_reach and card.upper + sum(faces) < card.rules.upper_target
    )
    in_hand = sum(faces) if state.card.wants(faces[0]) else 0
    return max(placement.points + placement.extra - in_hand, 1) * (20 if helps_bonus else 1)


def _success(state: State, faces: Dice, dice: Dice, placement: Placement) -> int | None:
    """The box of a turn's ending, if these `faces` could have been kept for that ending."""
    rules, face = state.rules, main_face(faces)
    box = rules.boxes[placement.box]
    is_sure = sure_points(rules, placement.box, faces) > 0
    if not (placement.points or placement.extra):
        return None
    if is_draw(state.card, faces):
        fits = box.kind in STRAIGHTS and not is_sure
    elif rules.is_extra(state.card.filled, dice) and (placement.extra or not box.points(dice)):
        return rules.all_alike_boxes[0] if faces.count(face) > 1 else None
    elif len(set(faces)) == len(faces) > 1 and box.kind not in (*STRAIGHTS, "chance"):
        fits = False
    elif box.face:
        fits = (
            not is_two_pairs(faces)
            and box.face == face
            and face * faces.count(face) < placement.points
        )
    elif box.kind == "chance":
        fits = is_for_chance(state, faces)
    elif box.kind in STRAIGHTS:
        has_own_use = any(map(state.card.wants, faces))
        fits = len(set(faces)) == len(faces) and not has_own_use
    elif box.kind in ALL_ALIKE_KINDS:
        fits = faces.count(face) > 1
    else:
        fits = not is_sure and (box.kind in FOR_SETS or state.card.turns_left <= 2)
    return rules.index[box.kind] if fits else None


def is_for_chance(state: State, faces: Dice) -> bool:
    """Whether these are high dice, while Chance is one of the last few boxes."""
    is_due = state.card.can_use("chance") and state.card.turns_left <= 3
    return is_due and min(faces, default=0) >= HIGH

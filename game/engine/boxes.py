"""The boxes of a scorecard, and what five dice are worth in each."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.dice import FACES, Dice, five_alike

Scorer = Callable[[Dice], int]


class Box(NamedTuple):
    """One box. `face` is set on upper boxes; `joker_points` where a joker changes the score."""

    id: str
    points: Scorer
    face: int = 0
    joker_points: int = 0
    only_run: Dice = ()
    """The one run of faces that scores here, where no other will do."""
    matching_only: bool = False
    """Only the dice that match count, not all five."""


def _faces_with(dice: Dice, alike: int) -> list[int]:
    """The faces that show at least `alike` times, ascending."""
    return [face for face in FACES if dice.count(face) >= alike]


def _is_full_house(dice: Dice) -> bool:
    return len(set(dice)) == 2 and dice.count(dice[0]) in (2, 3)


def _sum_of(face: int) -> Scorer:
    return lambda dice: face * dice.count(face)


def _all_dice_if(alike: int) -> Scorer:
    return lambda dice: sum(dice) if _faces_with(dice, alike) else 0


def _matching_dice(alike: int) -> Scorer:
    return lambda dice: alike * max(_faces_with(dice, alike), default=0)


def _straight(points: int, *runs: set[int]) -> Scorer:
    return lambda dice: points if any(run.issubset(dice) for run in runs) else 0


def _one_run(box_id: str, points: int, run: Dice) -> Box:
    return Box(box_id, _straight(points, set(run)), only_run=run)


def _two_pairs(dice: Dice) -> int:
    pairs = _faces_with(dice, 2)
    return 2 * sum(pairs) if len(pairs) == 2 else 0


def _fifty(dice: Dice) -> int:
    return 50 if five_alike(dice) else 0


UPPER_BOXES = tuple(
    Box(name, _sum_of(face), face)
    for face, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)
)

YAHTZEE_BOXES = (
    *UPPER_BOXES,
    Box("three-kind", _all_dice_if(3)),
    Box("four-kind", _all_dice_if(4)),
    Box("full-house", lambda dice: 25 if _is_full_house(dice) else 0, joker_points=25),
    Box("small-straight", _straight(30, {1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}), joker_points=30),
    Box("large-straight", _straight(40, {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}), joker_points=40),
    Box("yahtzee", _fifty),
    Box("chance", sum),
)

YATZY_BOXES = (
    *UPPER_BOXES,
    Box("one-pair", _matching_dice(2), matching_only=True),
    Box("two-pairs", _two_pairs, matching_only=True),
    Box("three-kind", _matching_dice(3), matching_only=True),
    Box("four-kind", _matching_dice(4), matching_only=True),
    _one_run("small-straight", 15, (1, 2, 3, 4, 5)),
    _one_run("large-straight", 20, (2, 3, 4, 5, 6)),
    Box("full-house", lambda dice: sum(dice) if _is_full_house(dice) else 0),
    Box("chance", sum),
    Box("yatzy", _fifty),
)

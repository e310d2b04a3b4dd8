"""The boxes of a scorecard, and what dice are worth in each."""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.engine.dice import Dice, all_alike

Scorer = Callable[[Dice], int]

UPPER_KINDS = ("ones", "twos", "threes", "fours", "fives", "sixes")
ALL_ALIKE_KINDS = ("yahtzee", "yatzy", "maxi-yatzy")
_TIMES = "-x"


class Box(NamedTuple):
    """One box of a card."""

    id: str
    """Its kind; and in a column that counts more than once, `-x` and how often."""
    points: Scorer
    face: int = 0
    """The face that an upper box adds up."""
    fixed: int = 0
    """What it pays, where that is the same for all dice that make it."""
    only_run: Dice = ()
    """The one run of faces that scores here, where no other will do."""
    groups: tuple[int, ...] = ()
    """The sizes of the groups of matching dice, where only those dice count."""

    @property
    def kind(self) -> str:
        """What it has in common with the same box of another column."""
        return kind_of(self.id)


@cache
def kind_of(box_id: str) -> str:
    """A box's kind, such as `chance` for `chance-x3`."""
    return box_id.partition(_TIMES)[0]


def times_of(box_id: str) -> int:
    """How often a box's points count."""
    return int(box_id.partition(_TIMES)[2] or 1)


def counting(times: int, boxes: tuple[Box, ...]) -> tuple[Box, ...]:
    """These boxes as a further column, whose points count so many times."""
    return tuple(box._replace(id=f"{box.id}{_TIMES}{times}") for box in boxes)


def best_groups(dice: Dice, sizes: tuple[int, ...]) -> Dice:
    """The highest dice that make groups of these sizes, each of another face; or none."""
    matched = [face for face in sorted(set(dice), reverse=True) if dice.count(face) > 1]
    choices = [
        tuple([face for face, size in zip(faces, sizes, strict=True) for _die in range(size)])
        for faces in permutations(matched, len(sizes))
        if all(dice.count(face) >= size for face, size in zip(faces, sizes, strict=True))
    ]
    return max(choices, key=sum, default=())


def paying(box_id: str, points: int, is_made: Callable[[Dice], object]) -> Box:
    """A box with fixed points."""
    return Box(box_id, lambda dice: points if is_made(dice) else 0, fixed=points)


def _matching(box_id: str, *sizes: int) -> Box:
    return Box(box_id, lambda dice: sum(best_groups(dice, sizes)), groups=sizes)


def _one_run(box_id: str, points: int, run: Dice) -> Box:
    return paying(box_id, points, set(run).issubset)._replace(only_run=run)


def _sum_of(face: int) -> Scorer:
    return lambda dice: face * dice.count(face)


def _all_dice_if(alike: int) -> Scorer:
    return lambda dice: sum(dice) if max(map(dice.count, dice)) >= alike else 0


def _is_full_house(dice: Dice) -> bool:
    return len(set(dice)) == 2 and dice.count(dice[0]) in (2, 3)


def _has_any(*runs: set[int]) -> Callable[[Dice], bool]:
    return lambda dice: any(run.issubset(dice) for run in runs)


UPPER_BOXES = tuple(Box(kind, _sum_of(face), face) for face, kind in enumerate(UPPER_KINDS, 1))

YAHTZEE_BOXES = (
    *UPPER_BOXES,
    Box("three-kind", _all_dice_if(3)),
    Box("four-kind", _all_dice_if(4)),
    paying("full-house", 25, _is_full_house),
    paying("small-straight", 30, _has_any({1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6})),
    paying("large-straight", 40, _has_any({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})),
    paying("yahtzee", 50, all_alike),
    Box("chance", sum),
)

YATZY_BOXES = (
    *UPPER_BOXES,
    _matching("one-pair", 2),
    _matching("two-pairs", 2, 2),
    _matching("three-kind", 3),
    _matching("four-kind", 4),
    _one_run("small-straight", 15, (1, 2, 3, 4, 5)),
    _one_run("large-straight", 20, (2, 3, 4, 5, 6)),
    Box("full-house", lambda dice: sum(dice) if _is_full_house(dice) else 0),
    Box("chance", sum),
    paying("yatzy", 50, all_alike),
)

MAXI_BOXES = (
    *UPPER_BOXES,
    _matching("one-pair", 2),
    _matching("two-pairs", 2, 2),
    _matching("three-pairs", 2, 2, 2),
    _matching("three-kind", 3),
    _matching("four-kind", 4),
    _matching("five-kind", 5),
    _one_run("small-straight", 15, (1, 2, 3, 4, 5)),
    _one_run("large-straight", 20, (2, 3, 4, 5, 6)),
    _one_run("full-straight", 21, (1, 2, 3, 4, 5, 6)),
    _matching("full-house", 3, 2),
    _matching("villa", 3, 3),
    _matching("tower", 4, 2),
    Box("chance", sum),
    paying("maxi-yatzy", 100, all_alike),
)

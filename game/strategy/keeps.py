"""Every set of up to five dice, linked to the sets with one die more and one die fewer."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from game.engine.dice import DICE, FACES, Dice


class Lattice(NamedTuple):
    """The 462 sets by number, largest first: the 252 of `ALL_ROLLS`, then keeps down to none.

    `larger` has six entries for each keep and none for a roll. `smaller` has one for each face.
    """

    sets: list[Dice]
    number: dict[Dice, int]
    larger: list[list[int]]
    smaller: list[list[int]]


@cache
def lattice() -> Lattice:
    """The lattice, built on first use to keep it out of start-up."""
    sets = [
        dice for size in range(DICE, -1, -1) for dice in combinations_with_replacement(FACES, size)
    ]
    number = {dice: index for index, dice in enumerate(sets)}
    larger: list[list[int]] = [[] for _ in sets]
    smaller: list[list[int]] = [[] for _ in sets]
    for index, dice in enumerate(sets):
        for slot in map(dice.index, set(dice)):
            fewer = number[dice[:slot] + dice[slot + 1 :]]
            smaller[index].append(fewer)
            larger[fewer].append(index)
    return Lattice(sets, number, larger, smaller)


@cache
def keeps_of(roll: int) -> list[int]:
    """The numbers of the keeps that a roll allows: most dice first, then highest faces first."""
    sets, number, _, _ = lattice()
    keeps = {keep for size in range(DICE) for keep in combinations(sets[roll], size)}
    return [number[keep] for keep in sorted(keeps, key=lambda k: (len(k), k), reverse=True)]

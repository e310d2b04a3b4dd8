"""Every set of dice up to a whole roll, linked to the sets with one die more and one die fewer."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.engine.dice import Dice, all_rolls


class Lattice(NamedTuple):
    """The sets by number, largest first: those of `all_rolls`, then the keeps down to none.

    `larger` has six entries for each keep and none for a roll. `smaller` has one for each face.
    """

    sets: list[Dice]
    number: dict[Dice, int]
    larger: list[list[int]]
    smaller: list[list[int]]
    rolls: int
    """How many of the sets are whole rolls: 252 of 462 with five dice, and 462 of 924 with six."""


@cache
def lattice(dice: int) -> Lattice:
    """The lattice for so many dice."""
    sets = [each for size in range(dice, -1, -1) for each in all_rolls(size)]
    number = {each: index for index, each in enumerate(sets)}
    larger: list[list[int]] = [[] for _ in sets]
    smaller: list[list[int]] = [[] for _ in sets]
    for index, each in enumerate(sets):
        for slot in map(each.index, set(each)):
            fewer = number[each[:slot] + each[slot + 1 :]]
            smaller[index].append(fewer)
            larger[fewer].append(index)
    return Lattice(sets, number, larger, smaller, len(all_rolls(dice)))


@cache
def keeps_of(roll: Dice) -> list[int]:
    """The numbers of an ascending roll's keeps: most dice first, then highest faces first."""
    number = lattice(len(roll)).number
    sizes = reversed(range(len(roll)))
    by_size = (sorted(set(combinations(roll, size)), reverse=True) for size in sizes)
    return [number[keep] for keeps in by_size for keep in keeps]

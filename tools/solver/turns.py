"""The compiled steps of solving a turn, for many positions at once.

The positions are the last axis of every array, so that each inner loop compiles to vector
instructions. Only the first `count` of them are worked on.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.engine.dice import FACES
from game.strategy.keeps import lattice

Ints = NDArray[np.int32]
Values = NDArray[np.floating[Any]]

NONE = -1


def links(dice: int) -> tuple[Ints, Ints]:
    """For each set of dice, those with one die more; and those with one fewer, repeated to fit."""
    found = lattice(dice)
    larger = [more or [NONE] * len(FACES) for more in found.larger]
    smaller = [((fewer or [at]) * dice)[:dice] for at, fewer in enumerate(found.smaller)]
    return np.array(larger, np.int32), np.array(smaller, np.int32)


@njit(cache=True, fastmath=True)
def best_offers(worth: Values, offers: Ints, count: int, out: Values) -> None:
    """Each roll's best row of `worth`, among its `offers`. A list of offers ends at NONE."""
    for roll in range(len(offers)):
        best, first = out[roll], worth[offers[roll, 0]]
        for at in range(count):
            best[at] = first[at]
        for place in range(1, offers.shape[1]):
            if offers[roll, place] == NONE:
                break
            other = worth[offers[roll, place]]
            for at in range(count):
                best[at] = max(best[at], other[at])


@njit(cache=True, fastmath=True)
def roll_keeps(layer: Values, larger: Ints, rolls: int, count: int) -> None:
    """Each keep's value: the mean over the six sets with one die more."""
    six = layer.dtype.type(6)
    for keep in range(rolls, len(layer)):
        a, b, c = larger[keep, 0], larger[keep, 1], larger[keep, 2]
        d, e, f = larger[keep, 3], larger[keep, 4], larger[keep, 5]
        for at in range(count):
            low = layer[a, at] + layer[b, at] + layer[c, at]
            layer[keep, at] = (low + layer[d, at] + layer[e, at] + layer[f, at]) / six


@njit(cache=True, fastmath=True)
def best_subsets(layer: Values, smaller: Ints, count: int, out: Values) -> None:
    """Each set's best subset: itself, or the best within a set with one die fewer."""
    for at in range(count):
        out[-1, at] = layer[-1, at]
    for held in range(len(layer) - 2, -1, -1):
        a, b, c = smaller[held, 0], smaller[held, 1], smaller[held, 2]
        d, e, f = smaller[held, 3], smaller[held, 4], smaller[held, -1]
        for at in range(count):
            best = max(out[a, at], out[b, at], out[c, at], out[d, at], out[e, at], out[f, at])
            out[held, at] = max(best, layer[held, at])

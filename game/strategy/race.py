"""Who ends on top, given each player's score so far and the chances of what is to come.

A draw is shared, as if settled by a lot that everyone draws evenly from 0 to 1. For a given lot z,
an opponent is beaten with chance `below + z * level`, independently of the others. The product is
a polynomial in z, which Gauss-Legendre quadrature averages exactly.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from game.strategy.forecast import CERTAIN, dot

_LOTS = (
    ((0.5, 1.0),),
    ((0.5 - 12**-0.5, 0.5), (0.5 + 12**-0.5, 0.5)),
    ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18)),
)
"""Lots and their weights, exact for up to 1, 3 and 5 opponents."""


class Runner(NamedTuple):
    """A player's total, and the chance of each further gain in parts of CERTAIN."""

    total: int
    forecast: Sequence[float]


class Target:
    """The opponents, boiled down to the chance of winning with each final score."""

    def __init__(self, opponents: Sequence[Runner]) -> None:
        self._scores = scores = _contested(opponents)
        self._wins = [0.0] * len(scores)
        for lot, weight in _LOTS[len(opponents) // 2]:
            wins = _product([_beaten(opponent, lot, scores) for opponent in opponents])
            self._wins = [
                so_far + weight * win for so_far, win in zip(self._wins, wins, strict=True)
            ]

    def chance(self, runner: Runner) -> float:
        """The runner's chance of winning against these opponents."""
        return min(1.0, max(0.0, _wins(runner, self._wins, self._scores)))


def shares(runners: Sequence[Runner]) -> tuple[float, ...]:
    """Each runner's chance of winning. They add up to 1."""
    scores = _contested(runners)
    chances = [0.0] * len(runners)
    for lot, weight in _LOTS[(len(runners) - 1) // 2]:
        beaten = [_beaten(runner, lot, scores) for runner in runners]
        for seat, runner in enumerate(runners):
            wins = _product(beaten[:seat] + beaten[seat + 1 :])
            chances[seat] += weight * _wins(runner, wins, scores)
    chances = [max(0.0, chance) for chance in chances]
    return tuple(chance / sum(chances) for chance in chances)


def _contested(runners: Sequence[Runner]) -> range:
    """The final scores that are neither sure to lose to these runners nor sure to beat them."""
    lowest = max((runner.total for runner in runners), default=0)
    return range(lowest, max((total + len(forecast) for total, forecast in runners), default=0))


def _beaten(runner: Runner, lot: float, scores: range) -> list[float]:
    """For each final score, the chance that it beats the runner, given the lot drawn."""
    start = scores.start - runner.total
    level = runner.forecast[start:]
    below = accumulate(level, initial=sum(runner.forecast[:start]))
    beaten = [(less + lot * same) / CERTAIN for less, same in zip(below, level, strict=False)]
    return beaten + [1.0] * (len(scores) - len(beaten))


def _product(curves: list[list[float]]) -> list[float]:
    product = curves[0] if curves else []
    for curve in curves[1:]:
        product = list(map(mul, product, curve))
    return product


def _wins(runner: Runner, wins: list[float], scores: range) -> float:
    """The runner's chance, where `wins` has the chance of winning with each of `scores`."""
    total, forecast = runner
    first, last = max(0, scores.start - total), max(0, scores.stop - total)
    contested = forecast[first:last]
    skip = max(0, total - scores.start)
    return (dot(contested, wins[skip : skip + len(contested)]) + sum(forecast[last:])) / CERTAIN

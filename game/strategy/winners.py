"""Who ends on top, given each player's score so far and the chances of what is to come.

A draw is shared, as if settled by a lot that everyone draws evenly from 0 to 1. For a given lot z,
an opponent is beaten with chance `below + z * level`, independently of the others. The product is
a polynomial in z, which Gauss-Legendre quadrature averages exactly.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from game.strategy.arithmetic import dot
from game.strategy.forecast import CERTAIN

_LOTS = (
    ((0.5, 1.0),),
    ((0.5 - 12**-0.5, 0.5), (0.5 + 12**-0.5, 0.5)),
    ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18)),
    tuple(
        (0.5 + side * (3 / 28 + far * 1.2**0.5 / 14) ** 0.5, (18 - far * 30**0.5) / 72)
        for side in (-1, 1)
        for far in (-1, 1)
    ),
)
"""Lots and their weights, exact for up to 1, 3, 5 and 7 opponents."""

_FLAT = CERTAIN / 20
"""Where no score is likelier than this, three-way draws are too rare to need more than one lot."""


class Contender(NamedTuple):
    """A player's total, and the chance of each further gain in parts of CERTAIN."""

    total: int
    forecast: tuple[float, ...]


class Target:
    """The opponents, boiled down to the chance of winning with each final score."""

    def __init__(self, opponents: Sequence[Contender]) -> None:
        self._scores = scores = _contested(opponents)
        self._wins = [0.0] * len(scores)
        for lot, weight in _LOTS[len(opponents) // 2]:
            beaten = [_beaten(opponent, lot, scores) for opponent in opponents]
            wins = reduce(_times, beaten) if beaten else []
            self._wins = [
                so_far + weight * win for so_far, win in zip(self._wins, wins, strict=True)
            ]

    def chance(self, runner: Contender) -> float:
        """The runner's chance of winning against these opponents."""
        return min(1.0, max(0.0, _wins(runner, self._wins, self._scores)))


def shares(runners: Sequence[Contender]) -> tuple[float, ...]:
    """Each runner's chance of winning. They add up to 1."""
    if len(runners) == 1:
        return (1.0,)
    scores = _contested(runners)
    chances = [0.0] * len(runners)
    flat = all(max(runner.forecast) < _FLAT for runner in runners)
    for lot, weight in _LOTS[0 if flat else (len(runners) - 1) // 2]:
        beaten = [_beaten(runner, lot, scores) for runner in runners]
        for seat, wins in enumerate(_all_but_one(beaten)):
            chances[seat] += weight * _wins(runners[seat], wins, scores)
    chances = [max(0.0, chance) for chance in chances]
    return tuple(chance / sum(chances) for chance in chances)


def _contested(runners: Sequence[Contender]) -> range:
    """The final scores that are neither sure to lose to these runners nor sure to beat them."""
    lowest = max((runner.total for runner in runners), default=0)
    return range(lowest, max((total + len(forecast) for total, forecast in runners), default=0))


def _beaten(runner: Contender, lot: float, scores: range) -> list[float]:
    """For each final score, the chance that it beats the runner, given the lot drawn."""
    beaten = _outscored(runner.forecast, lot)[scores.start - runner.total :]
    return beaten + [1.0] * (len(scores) - len(beaten))


@lru_cache(maxsize=32)  # From one turn to the next, all forecasts but one stay the same.
def _outscored(forecast: tuple[float, ...], lot: float) -> list[float]:
    """For each gain, the chance that the forecast falls short of it or loses the draw by lot."""
    below = accumulate(forecast, initial=0)
    return [(less + lot * same) / CERTAIN for less, same in zip(below, forecast, strict=False)]


def _times(left: list[float], right: list[float]) -> list[float]:
    return list(map(mul, left, right))


def _all_but_one(curves: list[list[float]]) -> list[list[float]]:
    """For each of two or more curves, the product of the others."""
    before = list(accumulate(curves[:-1], _times))
    after = list(accumulate(curves[:0:-1], _times))[::-1]
    return [after[0], *map(_times, before, after[1:]), before[-1]]


def _wins(runner: Contender, wins: list[float], scores: range) -> float:
    """The runner's chance, where `wins` has the chance of winning with each of `scores`."""
    total, forecast = runner
    first, last = max(0, scores.start - total), max(0, scores.stop - total)
    contested = forecast[first:last]
    skip = max(0, total - scores.start)
    return (dot(contested, wins[skip : skip + len(contested)]) + sum(forecast[last:])) / CERTAIN

"""How well someone plays, with the luck taken out: the best average, less their mean mistakes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.strategy.table import Table

RECENT = 10
"""The number of games that progress is judged on."""

_FEWEST = 3  # Fewer games say next to nothing of their own spread.
# Student's t for 95%, by the number of games from _FEWEST up to RECENT.
_T = (4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Rating(NamedTuple):
    """The score that such play averages, within `margin` 19 times in 20, if that can be told."""

    score: float
    margin: float | None
    games: int


class Trend(NamedTuple):
    """The rating of the latest `games` less that of as many before, and whether it is chance."""

    change: float
    is_clear: bool
    games: int


def rating(par: float, mistakes: Sequence[float]) -> Rating:
    """From the points lost in each of one or more games, oldest first."""
    recent = mistakes[-RECENT:]
    count = len(recent)
    mean = sum(recent) / count
    if count < _FEWEST:
        return Rating(par - mean, None, count)
    variance = sum([(lost - mean) ** 2 for lost in recent]) / (count - 1)
    return Rating(par - mean, _T[count - _FEWEST] * math.sqrt(variance / count), count)


def trend(mistakes: Sequence[float]) -> Trend | None:
    """None while there are too few games to compare."""
    games = min(RECENT, len(mistakes) // 2)
    if games < _FEWEST:
        return None
    now, before = rating(0, mistakes[-games:]), rating(0, mistakes[-2 * games : -games])
    change = now.score - before.score
    noise = math.hypot(now.margin or 0, before.margin or 0)
    return Trend(change, abs(change) > max(noise, 0.5), games)


def closest_level(table: Table, score: float) -> str:
    """The level whose average is nearest to a rating."""
    averages = table.level_averages
    return min(averages, key=lambda level: abs(averages[level] - score))

"""Figures over a player's finished games."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.app.summary import Seat, Summary
from game.engine.dice import FACES
from game.engine.rules import Rules

BIN = 25
"""The width of a bar in the score histogram, in points."""


class Result(NamedTuple):
    """One person's part in one finished game."""

    game: Summary
    seat: Seat
    player: str
    """The person's name. Without one it is empty, or a tab and the seat's number in a group."""


class Tally(NamedTuple):
    """Games won, drawn and lost."""

    won: int
    drawn: int
    lost: int


class Figures(NamedTuple):
    """A player's figures under one rule set, from unassisted games. Rates are shares of 1."""

    games: int
    best: int
    average: float
    upper_bonus_rate: float
    five_alike_rate: float
    box_averages: list[float]
    histogram: dict[int, int]
    mistakes: list[float]
    """Points lost in each reviewed game, oldest first."""
    against: dict[str, Tally]


class Fairness(NamedTuple):
    """How often each face fell, and how often fair dice would be at least this uneven."""

    counts: list[int]
    chance: float


def counted(game: Summary, *, pad: bool) -> bool:
    """Whether a game counts: finished, not practice, and with the kind of dice asked for."""
    return bool(game.finished) and game.mode != "practice" and (game.mode == "pad") == pad


def results_by_player(
    games: Iterable[Summary], rules: str, *, pad: bool
) -> dict[str, list[Result]]:
    """Each person's results, by `Result.player`."""
    results: dict[str, list[Result]] = {}
    for game in games:
        if game.rules == rules and counted(game, pad=pad):
            people = [(number, seat) for number, seat in enumerate(game.seats, 1) if seat.human]
            for number, seat in people:
                key = seat.name or (f"\t{number}" if len(people) > 1 else "")
                results.setdefault(key, []).append(Result(game, seat, key))
    return results


def high_scores(results: Iterable[Result], most: int = 10) -> list[Result]:
    """The best unassisted results; of equal ones the earlier first."""
    unassisted = [result for result in results if not result.game.assisted]
    return sorted(unassisted, key=lambda r: (-r.seat.total, r.game.finished))[:most]


def breaks_record(game: Summary, games: Iterable[Summary]) -> bool:
    """Whether a person's score in `game` beats the high score that stood for its rules."""

    def best(among: Iterable[Summary]) -> int:
        ranked = (g for g in among if g.rules == game.rules and counted(g, pad=False))
        totals = [seat.total for g in ranked if not g.assisted for seat in g.seats if seat.human]
        return max(totals, default=0)

    return best([game]) > best(other for other in games if other.id != game.id) > 0


def figures(results: list[Result], rules: Rules) -> Figures | None:
    """The figures for results that are newest first; None if all were assisted."""
    results = [result for result in results if not result.game.assisted]
    seats = [result.seat for result in results]
    if not (count := len(seats)):
        return None
    boxes = list(zip(*[seat.points for seat in seats], strict=True))
    return Figures(
        count,
        max([seat.total for seat in seats]),
        sum([seat.total for seat in seats]) / count,
        sum([seat.upper_bonus > 0 for seat in seats]) / count,
        1 - boxes[rules.five_alike_box].count(0) / count,
        [sum(box) / count for box in boxes],
        dict(Counter([seat.total // BIN * BIN for seat in seats])),
        [seat.mistakes for seat in reversed(seats) if seat.mistakes is not None],
        _against(results),
    )


def fairness(games: Iterable[Summary], *, human: bool) -> Fairness:
    """The faces that people, or computers, have rolled with the game's dice."""
    rolled = [seat.faces for game in games for seat in game.seats if seat.human == human]
    counts = [sum(face) for face in zip([0] * len(FACES), *rolled, strict=True)]
    expected = sum(counts) / len(FACES)
    x = sum((count - expected) ** 2 / expected for count in counts) if expected else 0
    # The upper tail of the chi-squared distribution with five degrees of freedom.
    tail = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    return Fairness(counts, min(tail, 1))


def _against(results: list[Result]) -> dict[str, Tally]:
    tallies: dict[str, list[int]] = {}
    for game, mine, _player in results:
        for seat in game.seats:
            if not seat.human:
                outcome = (mine.total <= seat.total) + (mine.total < seat.total)
                tallies.setdefault(seat.kind, [0, 0, 0])[outcome] += 1
    return {level: Tally(*tally) for level, tally in tallies.items()}

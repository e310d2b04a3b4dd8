"""Figures over a player's finished games."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import zip_longest
from operator import add
from typing import NamedTuple

from game.engine.dice import FACES
from game.engine.rules import Rules
from game.model.origins import has_real_dice
from game.model.people import Person, Roster
from game.model.summary import NOT_ROLLED, Seat, Summary
from game.storage.batches import in_batches

BIN = 25
"""The width of a bar in the score histogram, in points."""


GUEST = "guest:"
"""With their number, the id under which those who gave no name in a group have their figures."""


class Result(NamedTuple):
    """One person's part in one finished game."""

    game: Summary
    seat: Seat
    person: Person

    @property
    def place(self) -> int:
        """The number of their seat."""
        return next(place for place, seat in enumerate(self.game.seats) if seat is self.seat)


class Tally(NamedTuple):
    """Games won, drawn and lost."""

    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, margins: list[int]) -> "Tally":
        """From the points by which each was won, or lost."""
        return cls(sum([m > 0 for m in margins]), margins.count(0), sum([m < 0 for m in margins]))


class Figures(NamedTuple):
    """A player's figures under one rule set, from ranked games. Rates are shares of 1."""

    games: int
    best: int
    average: float
    upper_bonus_rate: float
    all_alike_rate: float
    box_averages: list[float]
    histogram: dict[int, int]
    mistakes: list[float]
    """Points lost in each reviewed game, oldest first."""
    against: dict[str, Tally]


class Fairness(NamedTuple):
    """How often each face fell, and how often fair dice would be at least this uneven."""

    counts: list[int]
    chance: float


def finished_games(games: Iterable[Summary], rules: str, *, real_dice: bool) -> list[Summary]:
    """The games whose scores could be compared: finished, by these rules and with such dice."""
    return [
        g for g in games if g.finished and g.rules == rules and has_real_dice(g.origin) == real_dice
    ]


def person_in(seat: Seat, roster: Roster) -> Person:
    """Whose result a seat's is."""
    return roster.find(seat.person) or guest(seat)


def guest(seat: Seat) -> Person:
    """Stands in for someone who is known only by their seat."""
    return Person(f"{GUEST}{seat.lane + 1}")


def results_by_person(games: Iterable[Summary], roster: Roster) -> dict[Person, list[Result]]:
    """Each person's ranked results in finished games."""
    results: dict[Person, list[Result]] = {}
    for game in games:
        for seat in game.seats if game.ranked else ():
            if seat.human:
                person = person_in(seat, roster)
                results.setdefault(person, []).append(Result(game, seat, person))
    return results


def ladder(games: Iterable[Summary]) -> dict[str, Tally]:
    """The record against each level, under any rules, from ranked games with one person."""
    results = []
    for game in games:
        people = [seat for seat in game.seats if seat.human]
        if game.finished and game.ranked and len(people) == 1:
            results.append(Result(game, people[0], Person(people[0].person)))
    return _against(results)


def add_tallies(tallies: dict[str, Tally], more: dict[str, Tally]) -> None:
    """Add records against the levels to others."""
    for level, tally in more.items():
        tallies[level] = Tally(*map(add, tally, tallies.get(level, (0, 0, 0))))


def high_scores(results: Iterable[Result], most: int = 10) -> list[Result]:
    """The best results; of equal ones the earlier first."""
    return heapq.nsmallest(most, results, key=lambda r: (-r.seat.total, r.game.finished))


def high_score(games: Iterable[Summary], rules: str) -> int:
    """Anyone's best score that counts under these rules, with the game's own dice; or 0."""
    finished = finished_games(games, rules, real_dice=False)
    totals = [seat.total for g in finished if g.ranked for seat in g.seats if seat.human]
    return max(totals, default=0)


async def figures(results: list[Result], rules: Rules) -> Figures:
    """The figures for one or more results, newest first."""
    seats = [result.seat for result in results]
    count = len(seats)
    sums, zeros, against = [0] * len(rules.boxes), 0, dict[str, Tally]()
    async for part in in_batches(results, 2000):
        boxes = list(zip(*[result.seat.points for result in part], strict=True))
        sums = list(map(add, sums, map(sum, boxes)))
        all_alike = zip(*[boxes[box] for box in rules.all_alike_boxes], strict=True)
        zeros += list(map(any, all_alike)).count(False)
        add_tallies(against, _against(part))
    return Figures(
        games=count,
        best=max([seat.total for seat in seats]),
        average=sum([seat.total for seat in seats]) / count,
        upper_bonus_rate=sum([seat.upper_bonus > 0 for seat in seats]) / count,
        all_alike_rate=1 - zeros / count,
        box_averages=[points / count for points in sums],
        histogram=dict(Counter([seat.total // BIN * BIN for seat in seats])),
        mistakes=[seat.mistakes for seat in reversed(seats) if seat.mistakes is not None],
        against=against,
    )


async def fairness(games: list[Summary], *, human: bool) -> Fairness:
    """The faces that people, or computers, have rolled with the game's dice.

    Games on one seed share their dice, so a die that fell in several of them counts once.
    """
    by_dice: dict[tuple[str, int], str] = {}
    async for part in in_batches(games, 2000):
        for game in part:
            for seat in game.seats:
                if seat.human if human else seat.computer:
                    earlier = by_dice.get((game.seed, seat.lane))
                    by_dice[game.seed, seat.lane] = _overlaid(earlier, seat.faces)
    rolled = "".join(by_dice.values())
    counts = [rolled.count(str(face)) for face in FACES]
    expected = sum(counts) / len(FACES)
    x = sum((count - expected) ** 2 / expected for count in counts) if expected else 0
    # The upper tail of the chi-squared distribution with five degrees of freedom.
    tail = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    return Fairness(counts, min(tail, 1))


def streak(games: Iterable[Summary], day: date) -> int:
    """The days in a row with a finished daily game, up to `day`, which may still be unplayed.

    A game from the day after counts too: the player may since have travelled west.
    """
    played = {game.day for game in games if game.finished}
    recent = (day + timedelta(days) for days in (1, 0, -1))
    latest = next((candidate for candidate in recent if str(candidate) in played), day)
    length = 0
    while str(latest - timedelta(length)) in played:
        length += 1
    return length


def _overlaid(earlier: str | None, faces: str) -> str:
    if earlier is None or earlier == faces:
        return faces
    pairs = zip_longest(earlier, faces, fillvalue=NOT_ROLLED)
    return "".join([second if first == NOT_ROLLED else first for first, second in pairs])


def _against(results: list[Result]) -> dict[str, Tally]:
    margins: dict[str, list[int]] = {}
    for game, mine, _person in results:
        # Of two rivals of one level, the better has to be beaten.
        rivals = sorted([seat for seat in game.seats if seat.computer], key=lambda seat: seat.total)
        for level, total in {seat.kind: seat.total for seat in rivals}.items():
            margins.setdefault(level, []).append(mine.total - total)
    return {level: Tally.of(each) for level, each in margins.items()}

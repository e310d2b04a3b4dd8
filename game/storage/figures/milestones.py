"""What a player has achieved, and the colours that this unlocks. All follows from the games."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.rules import RULES
from game.model.summary import Summary
from game.storage.figures.statistics import ladder
from game.strategy.levels import LEVELS


class Milestone(NamedTuple):
    """It is reached when a `measure` gets to `goal`, and then `setting` may be `colour`."""

    id: str
    measure: str
    goal: int
    setting: str
    colour: str


MILESTONES = (
    Milestone("first-game", "games", 1, "felt", "ocean"),
    Milestone("bonus", "bonuses", 1, "dice", "ruby"),
    Milestone("first-win", "rivals", 1, "felt", "wine"),
    Milestone("five-alike", "five-alikes", 1, "dice", "jade"),
    Milestone("three-days", "streak", 3, "felt", "cocoa"),
    Milestone("ten-games", "games", 10, "dice", "navy"),
    Milestone("good-score", "best", 250, "felt", "plum"),
    Milestone("no-zero", "full-cards", 1, "dice", "amethyst"),
    Milestone("seven-days", "streak", 7, "felt", "slate"),
    Milestone("extra", "extras", 1, "dice", "onyx"),
    Milestone("great-score", "best", 350, "felt", "midnight"),
    Milestone("all-rivals", "rivals", len(LEVELS), "dice", "gold"),
)


def measures(games: list[Summary]) -> Counter[str]:
    """How far each measure has got. Turning up counts in any game, and a feat in a ranked one."""
    played = [g for g in games if g.finished and not (g.mode.real_dice or g.mode.from_position)]
    seats = [(game, seat) for game in played if game.ranked for seat in game.seats if seat.human]
    return Counter(
        {
            "games": len(played),
            "streak": _longest_streak({date.fromisoformat(g.day) for g in played if g.day}),
            "rivals": sum([tally.won > 0 for tally in ladder(played).values()]),
            "best": max([seat.total for _game, seat in seats], default=0),
            "bonuses": sum([seat.upper_bonus > 0 for _game, seat in seats]),
            "extras": sum([seat.extras for _game, seat in seats]),
            "full-cards": sum([all(seat.points) for _game, seat in seats]),
            "five-alikes": sum([bool(s.points[RULES[g.rules].five_alike_box]) for g, s in seats]),
        }
    )


def reached(measured: Counter[str]) -> list[Milestone]:
    """The milestones that these measures have reached."""
    return [each for each in MILESTONES if measured[each.measure] >= each.goal]


def _longest_streak(days: set[date]) -> int:
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - timedelta(1), 0) + 1
    return max(lengths.values(), default=0)

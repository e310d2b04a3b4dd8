"""What a player has achieved, and the colours that this unlocks. All follows from the games."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.rule_sets import OFFICIAL, RULES
from game.model.origins import PositionGame, has_real_dice
from game.model.summary import Summary
from game.storage.batches import in_batches
from game.storage.stats.statistics import Tally, add_tallies, ladder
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


class Achievements:
    """What some games add up to. A long history can be added a part at a time."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._days: set[date] = set()
        self.ladder: dict[str, Tally] = {}

    def add(self, games: list[Summary]) -> None:
        """Add games. Any counts as a game played, but only a ranked one counts for a feat."""
        played = [
            g
            for g in games
            if g.finished and not (has_real_dice(g.origin) or isinstance(g.origin, PositionGame))
        ]
        counting = [g for g in played if g.ranked and g.rules in RULES]  # Not by house rules.
        seats = [(g, seat) for g in counting for seat in g.seats if seat.human]
        self._counts.update(
            {
                "games": len(played),
                "bonuses": sum([seat.upper_bonus > 0 for _game, seat in seats]),
                "extras": sum([seat.extras for _game, seat in seats]),
                "full-cards": sum([all(seat.points) for _game, seat in seats]),
                "five-alikes": sum(
                    [
                        bool(s.points[box])
                        for g, s in seats
                        for box in RULES[g.rules].all_alike_boxes
                    ]
                ),
            }
        )
        totals = [s.total for g, s in seats if RULES[g.rules].good_score <= OFFICIAL.good_score]
        self._counts["best"] = max([self._counts["best"], *totals])
        self._days |= {date.fromisoformat(game.day) for game in played if game.day}
        add_tallies(self.ladder, ladder(played))

    @property
    def measures(self) -> Counter[str]:
        """How far each measure has got."""
        rivals = sum([tally.won > 0 for tally in self.ladder.values()])
        return self._counts + Counter(streak=_longest_streak(self._days), rivals=rivals)


async def achieved_in(games: list[Summary]) -> Achievements:
    """What all these games add up to."""
    achievements = Achievements()
    async for part in in_batches(games, 1000):
        achievements.add(part)
    return achievements


def reached(measured: Counter[str]) -> list[Milestone]:
    """The milestones that these measures have reached."""
    return [each for each in MILESTONES if measured[each.measure] >= each.goal]


def _longest_streak(days: set[date]) -> int:
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - timedelta(1), 0) + 1
    return max(lengths.values(), default=0)

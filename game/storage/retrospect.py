"""A finished game beside those that came before it."""

from typing import NamedTuple

from game.model.summary import Summary
from game.storage import statistics
from game.storage.milestones import Milestone, measures, reached
from game.storage.statistics import Tally


class Retrospect(NamedTuple):
    """What the history adds to one person's result."""

    average: int | None
    """Of their earlier ranked games under these rules, if there are any."""
    best: int | None
    breaks_record: bool
    ladder: dict[str, Tally]
    """With this game."""
    milestones: tuple[Milestone, ...]
    """Those that this game reached."""


def look_back(game: Summary, seat: int, games: list[Summary]) -> Retrospect:
    """Games that ended later play no part, so an old result reads as it did on its day."""
    earlier = [g for g in games if 0 < g.finished <= game.finished and g.id != game.id]
    alike = statistics.finished_games(earlier, game.rules, real_dice=game.mode.real_dice)
    results = statistics.results_by_person(alike).get(statistics.person_in(game, seat), [])
    totals = [result.seat.total for result in results]
    before, after = reached(measures(earlier)), reached(measures([game, *earlier]))
    return Retrospect(
        average=round(sum(totals) / len(totals)) if totals else None,
        best=max(totals, default=None),
        breaks_record=statistics.breaks_record(game, earlier),
        ladder=statistics.ladder([game, *earlier]),
        milestones=tuple(each for each in after if each not in before),
    )

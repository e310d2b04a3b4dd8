"""A finished game beside those that came before it."""

from typing import NamedTuple

from game.model.origins import has_real_dice
from game.model.people import Person
from game.model.summary import Seat, Summary
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats import statistics
from game.storage.stats.milestones import Achievements, Milestone, reached
from game.storage.stats.races import Race
from game.storage.stats.statistics import Tally
from game.storage.stats.together import head_to_head


class Comparison(NamedTuple):
    """What the history adds to one person's result."""

    average: int | None
    """Of their earlier ranked games under these rules, if there are any."""
    best: int | None

    breaks_record: bool
    ladder: dict[str, Tally]
    """With this game."""
    milestones: tuple[Milestone, ...]
    """Those that this game reached."""
    head_to_head: dict[int, Tally]
    """Against the other people at the table, by their seats, with this game."""
    mistakes: list[float]
    """The points lost in each of their earlier games that was reviewed, oldest first."""


async def look_back(
    game: Summary, seat: int, listing: Listing, races: dict[str, Race]
) -> Comparison:
    """Games that ended later play no part, so an old result reads as it did on its day."""
    roster, achievements = listing.roster, Achievements()
    person = statistics.person_in(game.seats[seat], roster)
    earlier, own, record = list[Summary](), list[Seat](), 0
    async for games in in_batches(listing.games):
        part = [g for g in games if 0 < g.finished <= game.finished and g.id != game.id]
        alike = statistics.finished_games(part, game.rules, real_dice=has_real_dice(game.origin))
        results = statistics.results_by_person(alike, roster).get(person, [])
        own += [result.seat for result in results]
        record = max(record, statistics.high_score(part, game.rules))
        achievements.add(part)
        earlier += part
    at_the_table = {
        at: statistics.person_in(each, roster) for at, each in enumerate(game.seats) if each.human
    }
    records: dict[Person, Tally] = {}
    if len(at_the_table) > 1:
        before = {key: race for key, race in races.items() if race.when <= game.finished}
        records = await head_to_head(listing._replace(games=[game, *earlier]), before, person)
    totals = [seat.total for seat in own]
    had = reached(achievements.measures)
    achievements.add([game])
    return Comparison(
        average=round(sum(totals) / len(totals)) if totals else None,
        best=max(totals, default=None),
        mistakes=[seat.mistakes for seat in reversed(own) if seat.mistakes is not None],
        breaks_record=statistics.high_score([game], game.rules) > record > 0,
        ladder=achievements.ladder,
        milestones=tuple(each for each in reached(achievements.measures) if each not in had),
        head_to_head={at: records[other] for at, other in at_the_table.items() if other in records},
    )

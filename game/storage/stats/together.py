"""What people have played together: head-to-head records, and the games of one evening."""

from game.model.origins import has_real_dice
from game.model.people import Person, Roster
from game.model.summary import Summary
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats.races import Race
from game.storage.stats.statistics import Tally, guest

_LONGEST_BREAK = 4 * 3600


async def head_to_head(
    listing: Listing, races: dict[str, Race], person: Person
) -> dict[Person, Tally]:
    """A person's record against each other one, from every finished game and race of theirs."""
    roster, margins = listing.roster, dict[Person, list[int]]()
    known = set(roster.people)
    async for games in in_batches(listing.games):
        for game in games:
            if game.finished and sum([seat.human for seat in game.seats]) > 1:
                totals = _totals(game, roster)
                for other, total in totals.items() if person in totals else ():
                    if other != person and other in known:
                        margins.setdefault(other, []).append(totals[person] - total)
    async for part in in_batches(list(races.values())):
        for totals in [race.totals for race in part if person in race.cards]:
            for other, total in totals.items() if person in totals else ():
                if other != person:
                    margins.setdefault(other, []).append(totals[person] - total)
    return {other: Tally.of(each) for other, each in margins.items()}


def evening_before(game: Summary, listing: Listing) -> tuple[tuple[int | None, ...], ...]:
    """The pad's games that led up to this one with no long break, and had one of its people.

    For each, oldest first, the total of each of this game's seats; None for one who sat it out.
    """
    people = list(_totals(game, listing.roster))
    earlier = [
        each
        for each in listing.games
        if has_real_dice(each.origin) and each.finished and each.id != game.id
    ]
    scores, since = [], game.started
    for each in sorted(earlier, key=lambda each: -each.started):
        is_before = (each.started, each.finished) <= (game.started, game.finished or each.finished)
        is_near = is_before and since - each.finished <= _LONGEST_BREAK
        if is_near and (totals := _totals(each, listing.roster)).keys() & people:
            scores.append(tuple(map(totals.get, people)))
            since = each.started
    return tuple(reversed(scores))


def _totals(game: Summary, roster: Roster) -> dict[Person, int]:
    """Each person's total, in the order of their seats."""
    seats = [seat for seat in game.seats if seat.human]
    people = roster.at_one_table([seat.person for seat in seats])
    return {person or guest(seat): seat.total for person, seat in zip(people, seats, strict=True)}

"""What people have played together: head-to-head records, and the games of one evening."""

from game.model.people import Person
from game.model.summary import Summary
from game.storage.series import all_series
from game.storage.statistics import Tally, person_in
from game.storage.store import Listing

_LONGEST_BREAK = 4 * 3600


def head_to_head(listing: Listing, person: Person) -> dict[Person, Tally]:
    """A person's record against each other one, from every finished game and race of theirs."""
    roster, margins = listing.roster, dict[Person, list[int]]()
    for game in listing.games:
        if game.finished and len(game.seats) > 1:
            seats = reversed(game.seats)
            totals = {roster.find(seat.person): seat.total for seat in seats if seat.human}
            for other, total in totals.items() if person in totals else ():
                if other and other != person:
                    margins.setdefault(other, []).append(totals[person] - total)
    for own, friend, races, *_waiting in all_series(listing):
        if races and person in (own, friend):
            other, sign = (friend, 1) if person == own else (own, -1)
            margins.setdefault(other, []).extend(sign * (r.scores[0] - r.scores[1]) for r in races)
    return {other: Tally.of(each) for other, each in margins.items()}


def evening_before(game: Summary, listing: Listing) -> tuple[tuple[int | None, ...], ...]:
    """The pad's games that led up to this one with no long break, and had one of its people.

    For each, oldest first, the total of each of this game's seats; None for one who sat it out.
    """
    people = [person_in(seat, listing.roster) for seat in game.seats]
    earlier = [
        each
        for each in listing.games
        if each.mode.real_dice and each.finished and each.id != game.id
    ]
    scores, since = [], game.started
    for each in sorted(earlier, key=lambda each: -each.started):
        totals = {person_in(seat, listing.roster): seat.total for seat in each.seats}
        is_before = (each.started, each.finished) <= (game.started, game.finished or each.finished)
        if is_before and since - each.finished <= _LONGEST_BREAK and totals.keys() & people:
            scores.append(tuple(map(totals.get, people)))
            since = each.started
    return tuple(reversed(scores))

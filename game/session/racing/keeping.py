"""What is kept of a letter: its sender, and its results. Keeping one again changes nothing."""

import time

from game.formats import links
from game.formats.letters import Letter, swapped
from game.model.people import Person
from game.model.races import Race
from game.session.racing import recognising
from game.storage.figures.series import every_race, heard_from, series_of
from game.storage.store import GameStore, Listing


async def keep_results(letter: Letter, own: Person, store: GameStore) -> tuple[str, Race | None]:
    """Keep them for the person `own`. Gives the id of the sender, and the answer's result."""
    listing = await store.listing()
    friend_id = _enrol_sender(letter, own, store, listing)
    listing = listing._replace(roster=store.people.read())
    series = series_of(listing, own.id, friend_id)
    # Each is later than the last, so that they stay in order and the first stays the first.
    start = max([int(time.time()), *(race.when + 1 for race in listing.races)])
    races = [
        Race(key, own.id, friend_id, (reader, sender), start + at, letter.sender)
        for at, (key, sender, reader) in enumerate(letter.earlier)
    ]
    answered = None
    if letter.answer and (scores := letter.answered):
        code, when = links.write_code(*swapped(letter.answer)), start + len(races)
        totals = scores.reader, scores.sender
        answered = Race(scores.key, own.id, friend_id, totals, when, letter.sender, code)
    came = heard_from(series.friend, listing) if series else set()
    races = [race for race in races if race.key not in came]
    await store.add_races([*races, *filter(None, [answered])])
    return friend_id, answered


def _enrol_sender(letter: Letter, own: Person, store: GameStore, listing: Listing) -> str:
    """Find or add the sender among the people here, and give names to those who had none."""
    roster, answered = listing.roster, letter.answered
    if past := recognising.shared_past(letter, listing):
        friend_id = past[0].friend
    else:
        roster, friend = recognising.friend_called(letter.sender, own, listing)
        friend_id = friend.id
        others = (r for r in every_race(listing) if answered and r.key == answered.key)
        if any(listing.roster.find(race.friend) == friend for race in others):
            # A second try, or a namesake. It counts once, unless the two are separated.
            roster, again = roster.added(letter.sender, same_as=friend.id)
            friend_id = again.id
    for person_id, name, other in (
        (friend_id, letter.sender, own.id),
        (own.id, letter.reader, friend_id),
    ):
        if name and (person := roster.find(person_id)) and not person.name:
            roster = roster.renamed(person, name, apart_from=other)
    store.people.keep(roster)
    return friend_id

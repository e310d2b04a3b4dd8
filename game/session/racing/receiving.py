"""What a friend's link opens, and what is kept of it. Opening one again changes nothing."""

import time

from game.engine.errors import RefusedError
from game.engine.record import FRIEND
from game.formats import links
from game.formats.letters import Letter, swapped
from game.formats.links import Shared
from game.model.game import Game
from game.model.modes import ANSWER
from game.model.people import Person
from game.model.races import Race, key_of
from game.session import spoilers
from game.session.opening import Opening, stored, watching
from game.session.racing import recognising
from game.session.racing.recognising import Reader
from game.storage.series import every_race, series_of
from game.storage.store import GameStore, Listing


async def open_challenge(challenge: Shared, store: GameStore) -> Opening:
    """The race against whoever played this game. One's own is no friend's, and makes no series."""
    links.challenge_game(challenge)  # It refuses one that cannot be played.
    listing = await store.listing()
    me, name = listing.roster.me, challenge.record.players[0].name
    if begun := await _begun(challenge, store, listing):
        return stored(begun)
    own_game = recognising.played_here(challenge.record, 0, listing)
    friend_id = me.id if own_game and not own_game[0].mode.answers else ""
    if name and not friend_id:
        roster, friend = recognising.friend_called(name, me, listing)
        store.people.keep(roster)
        friend_id = friend.id
    fresh = links.challenge_game(challenge, me.seated(), friend_id)
    # Whoever taps their own link is likelier to be checking it than to play it.
    return stored(await store.attempt(fresh))._replace(save=friend_id != me.id)


async def open_old_answer(replay: Shared, store: GameStore) -> Opening | None:
    """An answer was once sent as a replay. It is kept as one, if its challenge was played here."""
    first, second = (player.name for player in replay.record.players)
    letter, listing = Letter(first, second, answer=replay), await store.listing()
    own = (
        None if recognising.own_game_in(letter, listing) else recognising.addressee(letter, listing)
    )
    return await _receive(letter, own, store) if own else None


async def open_letter(letter: Letter, store: GameStore, reader: Reader | None) -> Opening | None:
    """None if it cannot be told who is reading, and no `reader` says."""
    listing = await store.listing()
    me = listing.roster.me
    if game_id := recognising.own_game_in(letter, listing):
        return await open_stored(game_id, store)
    if own := recognising.addressee(letter, listing):
        return await _receive(letter, own, store)
    if reader is Reader.SENDER:
        _friend, answered = await _keep_results(letter.turned(), me, store)
        return await (open_race(answered, store) if answered else _look_at(letter, store))
    if reader is Reader.OTHER:
        return await _join_in(letter, store, listing)
    is_named = listing.roster.called(letter.reader) == me != listing.roster.called(letter.sender)
    return await _receive(letter, me, store) if reader or is_named else None


async def open_stored(game_id: str, store: GameStore) -> Opening:
    """A game from the history."""
    if not (game := await store.find(game_id)):
        raise RefusedError("game-missing")
    return stored(game)


async def open_race(race: Race, store: GameStore) -> Opening:
    """Both games of a result that has them."""
    if race.game_id:
        return await open_stored(race.game_id, store)
    record, caveats = links.read_code(race.code)
    if not links.is_race(record):
        raise RefusedError("link-damaged")
    own, friend = record.players
    players = own._replace(person=race.own), friend._replace(kind=FRIEND, person=race.friend)
    game = Game.of(record._replace(players=players), ANSWER)
    game = game._replace(rival=record.alone(1), caveats=caveats)
    return Opening(game, visiting=True)


async def _receive(letter: Letter, own: Person, store: GameStore) -> Opening:
    """Keep the results and the challenge. The answer is shown first."""
    friend_id, answered = await _keep_results(letter, own, store)
    listing, waiting = await store.listing(), None
    if challenge := letter.challenge:
        series = series_of(listing, own.id, friend_id)
        settled = [r for r in (series.races if series else ()) if r.key == key_of(challenge.record)]
        waiting = await _begun(challenge, store, listing)
        if not (waiting or settled):
            waiting = await store.add(links.challenge_game(challenge, own.seated(), friend_id))
        elif settled and settled[0].code and not answered:
            answered = settled[0]
    if not answered:
        return stored(waiting) if waiting else await _look_at(letter, store)
    opening = await open_race(answered, store)
    return opening._replace(spoils=await spoilers.replay_shown(store, opening.game))


async def _keep_results(letter: Letter, own: Person, store: GameStore) -> tuple[str, Race | None]:
    """Gives the id of the sender, and the answer's result."""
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
    came = {race.key for race in listing.races if series and _is_of(race, series.friend, listing)}
    races = [race for race in races if race.key not in came]
    await store.add_races([*races, *filter(None, [answered])])
    return friend_id, answered


def _is_of(race: Race, friend: Person, listing: Listing) -> bool:
    return listing.roster.find(race.friend) == friend


def _enrol_sender(letter: Letter, own: Person, store: GameStore, listing: Listing) -> str:
    """Find or add the sender among the people here, and give names to those who had none."""
    roster, past, answered = (
        listing.roster,
        recognising.shared_past(letter, listing),
        letter.answered,
    )
    if past:
        friend_id = past[0].friend
    else:
        roster, friend = recognising.friend_called(letter.sender, own, listing)
        friend_id = friend.id
        others = (r for r in every_race(listing) if answered and r.key == answered.key)
        if any(_is_of(race, friend, listing) for race in others):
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


async def _join_in(letter: Letter, store: GameStore, listing: Listing) -> Opening:
    """Someone else's letter gives no dice away: they are to play, or to set beside one's own."""
    theirs = letter.answer and Shared(letter.answer.record.alone(0), letter.answer.caveats[:1])
    for summary, seat in recognising.on_dice_of(theirs.record, listing) if theirs else ():
        opening = await open_stored(summary.id, store)
        if not (theirs and summary.finished):
            return opening
        game, at = opening.game, summary.seats.index(seat)
        both = theirs.record.beside(game.record.alone(at))
        answer = Shared(both, (*theirs.caveats, game.shown_caveats[at]))
        own = listing.roster.find(seat.person) or listing.roster.me
        return await _receive(Letter(letter.sender, "", answer=answer), own, store)
    if not (challenge := letter.challenge or theirs):
        raise RefusedError("link-damaged")
    return await open_challenge(challenge, store)


async def _begun(challenge: Shared, store: GameStore, listing: Listing) -> Game | None:
    """The stored race against this very game, even if only one of the two links had a name."""
    name = challenge.record.players[0].name
    for summary, _seat in recognising.on_dice_of(challenge.record, listing):
        game = await store.find(summary.id) if summary.mode.answers else None
        rival = game and game.rival
        is_signed_alike = rival and (rival.players[0].name in (name, "") or not name)
        if rival and is_signed_alike and rival.events == challenge.record.events:
            return game
    return None


async def _look_at(letter: Letter, store: GameStore) -> Opening:
    """A challenge that is not to be played: the sender's own, or one that has been settled."""
    if not letter.challenge:
        raise RefusedError("link-damaged")
    return await watching(letter.challenge, store)

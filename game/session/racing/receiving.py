"""What a friend's link opens."""

from game.engine.errors import RefusedError
from game.engine.record import FRIEND
from game.formats import links
from game.formats.letters import Letter
from game.formats.links import Shared
from game.model.game import Game
from game.model.modes import ANSWER
from game.model.people import Person
from game.model.races import Race, key_of
from game.session import spoilers
from game.session.opening import Opening, stored, watching
from game.session.racing import recognising
from game.session.racing.keeping import keep_results
from game.session.racing.recognising import Reader
from game.storage.figures.series import series_of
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
    is_answered = any(race.key == key_of(challenge.record) for race in listing.races)
    if own_game and own_game[0].mode.invites and is_answered:
        return await open_stored(own_game[0].id, store)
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
    own = recognising.addressee(letter, listing)
    is_own_link = recognising.own_game_in(letter, listing)
    return await _receive(letter, own, store) if own and not is_own_link else None


async def open_letter(letter: Letter, store: GameStore, reader: Reader | None) -> Opening | None:
    """None if it cannot be told who is reading, and no `reader` says."""
    listing = await store.listing()
    me = listing.roster.me
    if game_id := recognising.own_game_in(letter, listing):
        return await open_stored(game_id, store)
    if own := recognising.addressee(letter, listing):
        return await _receive(letter, own, store)
    if reader is Reader.SENDER:
        _friend, answered = await keep_results(letter.turned(), me, store)
        return await (
            open_race(answered, store) if answered else watching(_challenge_in(letter), store)
        )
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
    friend_id, answered = await keep_results(letter, own, store)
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
        return stored(waiting) if waiting else await watching(_challenge_in(letter), store)
    opening = await open_race(answered, store)
    return opening._replace(spoils=await spoilers.replay_shown(store, opening.game))


async def _join_in(letter: Letter, store: GameStore, listing: Listing) -> Opening:
    """Someone else's letter gives no dice away: they are to play, or to set beside one's own."""
    if not letter.answer:
        return await open_challenge(_challenge_in(letter), store)
    theirs = Shared(letter.answer.record.alone(0), letter.answer.caveats[:1])
    if not (played := recognising.on_dice_of(theirs.record, listing)):
        return await open_challenge(letter.challenge or theirs, store)
    summary, seat = played[0]
    opening, at = await open_stored(summary.id, store), summary.seats.index(seat)
    if not summary.finished:
        return opening
    both = theirs.record.beside(opening.game.record.alone(at))
    answer = Shared(both, (*theirs.caveats, opening.game.shown_caveats[at]))
    own = listing.roster.find(seat.person) or listing.roster.me
    return await _receive(Letter(letter.sender, "", answer=answer), own, store)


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


def _challenge_in(letter: Letter) -> Shared:
    """A letter with no answer has one."""
    if not letter.challenge:
        raise RefusedError("link-damaged")
    return letter.challenge

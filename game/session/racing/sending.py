"""What goes to a friend, and which game comes next in a series."""

from game.engine.record import Record
from game.engine.rules import RULES, Rules
from game.formats.letters import Letter, Scores, write_letter
from game.formats.links import Shared, write_code
from game.model.game import Game
from game.model.modes import RACE
from game.model.races import key_of
from game.session.opening import Opening
from game.session.racing.receiving import open_stored
from game.storage.figures.series import Series, heard_from, key_in, series_of
from game.storage.store import GameStore, Listing


async def letter_about(game: Game, store: GameStore) -> Letter:
    """For a finished race or challenge: with it goes all else that the friend may be missing."""
    listing, (own, *others) = await store.listing(), game.record.players
    series = series_of(listing, own.person, others[0].person if others else game.invited)
    answer, challenge = (game, None) if game.mode.answers else (None, game)
    if series and not answer:
        answer = await _unacknowledged(series, listing, store)
    if series and not challenge and series.sent:
        challenge = await store.find(series.sent[0].id)
    answered = key_of(answer.record) if answer else ""
    races = [race for race in (series.races if series else ()) if race.key != answered]
    letter = Letter(
        sender="",
        reader=await _signature(answer, series, store),
        earlier=tuple(Scores(race.key, *race.scores) for race in races),
        answer=answer and Shared(answer.record, answer.shown_caveats),
        challenge=challenge and Shared(challenge.record, challenge.shown_caveats),
    )
    return signed(letter, own.name)


def signed(letter: Letter, name: str) -> Letter:
    """The letter in this name. A friend's stays as they gave it, whatever they are called here."""

    def named(record: Record) -> Record:
        names = zip(record.players, (name, letter.reader), strict=False)
        return record._replace(players=tuple(each._replace(name=new) for each, new in names))

    answer, challenge = (
        game and game._replace(record=named(game.record))
        for game in (letter.answer, letter.challenge)
    )
    return letter._replace(sender=name, answer=answer, challenge=challenge)


def fragment_for(letter: Letter) -> str:
    """A first challenge is for anyone, and is one that every release opens."""
    if letter.challenge and not (letter.answer or letter.earlier):
        return f"challenge={write_code(*letter.challenge)}"
    return f"race={write_letter(letter)}"


async def next_game(own_id: str, friend_id: str, rules: Rules, store: GameStore) -> Opening:
    """The game that waits to be played or sent; or else a new one, to send."""
    listing = await store.listing()
    series = series_of(listing, own_id, friend_id)
    if series and (waiting := series.to_play or series.sent):
        return await open_stored(waiting[0].id, store)
    own = listing.roster.find(own_id) or listing.roster.me
    keys = {race.key for race in series.races} if series else set()
    last = next((g for g in listing.games if g.seed and g.finished and key_in(g) in keys), None)
    game = Game.new((own.seated(),), RULES[last.rules] if last else rules, mode=RACE)
    return Opening(game._replace(invited=friend_id))


async def _unacknowledged(series: Series, listing: Listing, store: GameStore) -> Game | None:
    """The latest race that was played out here, unless a link has shown that the friend has it."""
    came = heard_from(series.friend, listing)
    waiting = [race for race in series.races if race.game_id and race.key not in came]
    return await store.find(waiting[-1].game_id) if waiting else None


async def _signature(answer: Game | None, series: Series | None, store: GameStore) -> str:
    """The name that the friend last gave."""
    last = series.races[-1] if series and series.races else None
    if last and not answer and not last.signed:
        answer = await store.find(last.game_id)
    if answer and answer.rival:
        return answer.rival.players[0].name
    return last.signed if last else ""

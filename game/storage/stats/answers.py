"""The history with the cards that came by link, for a spreadsheet."""

import asyncio

from game.engine.record import FRIEND, HUMAN
from game.formats.moves import game_on
from game.model.game import Game
from game.model.origins import RaceGame
from game.model.people import Person
from game.model.races import RaceCard
from game.model.summary import Seat, Summary, as_called_now, summarise
from game.storage.batches import in_batches
from game.storage.catalogue import Listing
from game.storage.stats.races import Race


async def games_with_answers(listing: Listing, races: dict[str, Race]) -> list[Summary]:
    """Newest first. A card that no game here has is one more seat in its race's game."""
    games: dict[str, Summary] = {}
    async for part in in_batches(listing.games):
        games |= {game.id: as_called_now(game, listing.roster) for game in part}
    for race in races.values():
        tries = [(person, card) for person in race.totals for card in race.tries(person)]
        if seats := [_seat(race, person, card) for person, card in tries if not card.game_id]:
            here = next((games[card.game_id] for card in race.all_cards if card.game_id), None)
            game = here or _played_elsewhere(race)
            games[game.id] = game._replace(seats=[*game.seats, *seats])
        await asyncio.sleep(0)
    return sorted(games.values(), key=lambda game: game.finished or game.started, reverse=True)


def _seat(race: Race, person: Person, card: RaceCard) -> Seat:
    seat = Seat(HUMAN, "", 0, card.total or 0, 0, 0, None, [], "")
    if card.moves:
        [seat] = summarise(Game.of(game_on(card), RaceGame())).seats
    return seat._replace(kind=HUMAN if person == race.own else FRIEND, name=person.name)


def _played_elsewhere(race: Race) -> Summary:
    rules = race.dice.rules if race.dice else ""
    return Summary(race.key, "race", rules, "", race.when, race.when, False, False, "", 0, [])

"""Which game a person plays in a race, and which race comes next."""

import time

from game.engine.dice import new_seed
from game.engine.rules import Rules
from game.formats.moves import game_on
from game.model.game import Game
from game.model.people import Person
from game.model.races import RaceCard, RaceDice
from game.session.racing.cards import counting_cards, one_to_beat
from game.storage.stats.races import Race
from game.storage.store import GameStore


async def game_in(race: Race, dice: RaceDice, store: GameStore) -> Game:
    """The game that `own` has begun; or else a new one, against the best friend so far."""
    roster, cards = store.people.read(), await counting_cards(race, store)
    rival, own = one_to_beat(race, cards), cards.get(race.own)
    begun = await store.find(own.game_id) if own and own.played_here else None
    if begun and (begun.journal or begun.rival or not rival):
        return begun
    player = race.own.seated()._replace(person=roster.owner_of(own) if own else race.own.id)
    if rival:
        card = cards[rival]
        game = Game.against(game_on(card), card.caveat, roster.owner_of(card), player)
    else:
        game = Game.in_race(dice, player)
    game = await store.attempt(game)
    if begun:  # It had no move, and now there is someone to play against.
        await store.delete(begun.id)
    return game


def waiting_race(races: dict[str, Race], own: Person, friends: list[Person]) -> Race | None:
    """The newest race with any of these friends in which it is this person's turn."""
    waiting = (race for race in reversed(races.values()) if race.is_own_turn and race.own == own)
    return next((race for race in waiting if race.cards.keys() & friends), None)


async def next_race(last: Race, friends: list[Person], rules: Rules, store: GameStore) -> Game:
    """A game on new dice, to which these friends of the last race are invited.

    Everyone keeps the id and the name that they had there, so that their browsers know them.
    """
    roster, cards = store.people.read(), await counting_cards(last, store)
    dice = RaceDice(last.dice.rules if last.dice else rules.id, new_seed(), 0)
    invited = [
        RaceCard(dice.key, roster.owner_of(card), card.name, dice=dice, when=int(time.time()))
        for card in map(cards.__getitem__, friends)
    ]
    await store.add_cards(invited, roster)
    own_id = roster.owner_of(cards[last.own]) if last.own in cards else last.own.id
    return Game.in_race(dice, last.own.seated()._replace(person=own_id))

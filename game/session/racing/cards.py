"""A race's cards: their moves, the game that they make on the board, and putting one right."""

from game.engine.record import FRIEND
from game.formats.moves import card_of, game_on
from game.model.game import Game
from game.model.origins import RaceReplay
from game.model.people import Person, Roster
from game.model.races import RaceCard
from game.storage.stats.races import Race
from game.storage.store import GameStore


async def with_moves(card: RaceCard, store: GameStore) -> RaceCard:
    """The card with what its stored game knows: the moves, and the name that a friend gave."""
    game = await store.find(card.game_id) if card.game_id and not card.moves else None
    if game and game.friends_game and not card.played_here:
        whole = card_of(game.friends_game, card.person, game.shown_caveats[1])
        return card.joined(whole)._replace(total=whole.total)
    if game and game.finished:
        whole = card_of(game.record.alone(card.seat), card.person, card.caveat)
        return card.joined(whole._replace(name=""))
    return card


async def counting_cards(race: Race, store: GameStore) -> dict[Person, RaceCard]:
    """The card that counts for each person, with its moves where they are known."""
    return {person: await with_moves(race.tries(person)[0], store) for person in race.cards}


def one_to_beat(race: Race, cards: dict[Person, RaceCard]) -> Person | None:
    """The best of the friends whose moves are known."""
    played = [friend for friend in race.friends if cards[friend].moves]
    return max(played, key=lambda friend: cards[friend].total or 0, default=None)


def side_by_side(own: RaceCard, friends: RaceCard, roster: Roster) -> Game:
    """Two cards with moves as one finished game, to look at."""
    record = game_on(own).beside(game_on(friends))
    first, second = record.players
    players = (
        first._replace(person=roster.owner_of(own)),
        second._replace(kind=FRIEND, person=roster.owner_of(friends)),
    )
    record = roster.with_current_names(record._replace(players=players))
    return Game.of(record, RaceReplay((own.caveat, friends.caveat)))


async def give(cards: list[RaceCard], person_id: str, store: GameStore) -> None:
    """Give all copies of a result to this person; or to nobody, which deletes it."""
    roster = store.people.read()
    for card in cards:
        if card.total is not None or not card.played_here:
            roster = roster.with_card_given(card, person_id)
        game = await store.find(card.game_id) if card.game_id else None
        if game and person_id:
            players = list(game.record.players)
            players[card.seat] = players[card.seat]._replace(person=person_id)
            record = roster.with_current_names(game.seating(tuple(players)).record)
            store.save(game._replace(record=record).revised())
        elif game and card.played_here:
            await store.delete(game.id)
    await store.add_cards([], roster)


async def disown(person: Person, store: GameStore) -> None:
    """Take back a "That was me". The games that were played here as that person stay mine.

    If a friend has said who played them, that is who I am.
    """
    races = (await store.races(await store.listing())).values()
    mine = [c for r in races for c in r.all_cards if c.played_here and c.person == person.id]
    roster = store.people.read().not_me(person)
    for card in mine:
        said = roster.player_by_link(card) or roster.earlier_owners().get(card.id, "")
        if (player := roster.find(said)) and player.id != person.id:
            roster = roster.as_me(player).changed(player.id, from_link="")
    store.people.change(roster)
    await give(mine, roster.me.id, store)

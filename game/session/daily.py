"""The daily game: the same dice for everyone on one calendar date."""

from datetime import date, datetime

from game.model.game import Game
from game.storage.store import GameStore


def today() -> date:
    """The date on the player's own calendar."""
    return datetime.now().astimezone().date()


async def daily_game(store: GameStore, day: date) -> Game:
    """That day's attempt if there is one, or a new one. After a deleted attempt it is unranked.

    Raises StorageError if it cannot be told whether there is one.
    """
    return await store.attempt(Game.daily(day, store.people.read().me.seated()))

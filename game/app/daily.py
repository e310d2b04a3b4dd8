"""The daily game: the same dice for everyone on one calendar date."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from game.app.game import Game, seated
from game.app.library import PLAYED, Library
from game.app.summary import Summary
from game.engine.errors import RefusedError
from game.engine.record import HUMAN


def today() -> date:
    """The date on the player's own calendar."""
    return datetime.now().astimezone().date()


async def daily_game(library: Library, day: date, name: str) -> Game:
    """That day's attempt if there is one, or a new one. After a lost attempt it is practice."""
    game_id = f"daily-{day}"
    game = Game.new(seated([(HUMAN, name)]), seed=game_id, mode="practice")
    try:
        if stored := await library.game(game_id):
            return stored
    except RefusedError as damage:
        library.shelf.report(damage)
        return game
    if library.shelf.get(PLAYED + str(day)):
        return game
    return game._replace(id=game_id, mode="daily", day=str(day))


def streak(games: Iterable[Summary], day: date) -> int:
    """The days in a row with a finished daily game, up to `day`, which may still be unplayed.

    A game from the day after counts too: the player may since have travelled west.
    """
    played = {game.day for game in games if game.finished}
    recent = (day + timedelta(days) for days in (1, 0, -1))
    latest = next((candidate for candidate in recent if str(candidate) in played), day)
    length = 0
    while str(latest - timedelta(length)) in played:
        length += 1
    return length

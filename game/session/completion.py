"""What is worked out once, when a game has ended."""

import asyncio
from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.record import Record
from game.model.game import Game
from game.model.origins import DailyGame, can_be_reviewed
from game.model.players import seated
from game.session.tables import Tables
from game.storage.store import GameStore
from game.strategy.coach.review import review
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from game.strategy.table import Table


async def completed(game: Game, tables: Tables) -> Game:
    """The finished game with its mistakes, and for a daily game the optimal player's beside it.

    Without the table it comes back as it was.
    """
    if game.mistakes or not can_be_reviewed(game.origin, game.state.rules):
        return game
    with suppress(RefusedError):
        table = await tables.values(game.state.rules)
        if game.day:
            game = game._replace(
                origin=DailyGame(game.day, await game_of("optimal", game.record, table))
            )
        seats = await review(game.record, table)
        game = game._replace(mistakes=tuple(round(seat.mistakes, 2) for seat in seats))
    return game


async def game_of(level: str, solo: Record, table: Table) -> Record:
    """A computer's game on a solo game's dice."""
    record = Game.new(seated([(level, "")]), solo.state.rules, seed=solo.seed).record
    for _state, _move, after in played_out(record, lambda at: choose(level, at, table, None)):
        record = after
        await asyncio.sleep(0)
    return record


async def tidy(store: GameStore, tables: Tables, in_use: str) -> None:
    """Complete the games that were left as they ended, and have the store put games away."""
    for game in store.open_games():
        if game.finished and game.id != in_use:
            whole = await completed(game, tables)
            if whole != game and game in store.open_games():  # It may have been deleted meanwhile.
                store.save(whole)
    await store.tidy(in_use)

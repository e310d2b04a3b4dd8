"""Watching a replay, which shows its dice: no later game on them counts."""

from contextlib import suppress

from game.engine.errors import RefusedError
from game.model.game import Game
from game.model.marks import Mark
from game.session import daily
from game.session.opening import Opening
from game.storage.store import GameStore


async def games_at_stake(replay: Game, store: GameStore) -> list[Game]:
    """The games that would stop counting: unfinished ones on its dice, and today's daily game."""
    games = store.open_games()
    if replay.record.seed == Game.daily(daily.today()).record.seed:
        with suppress(RefusedError):  # The replay is still worth showing.
            games.append(await daily.daily_game(store, daily.today()))
    shown = {(replay.record.seed, player.lane) for player in replay.record.players}
    counting = [game for game in games if game.record.seed and game.ranked and not game.finished]
    return [game for game in counting if (game.record.seed, game.record.players[0].lane) in shown]


async def watch(replay: Game, store: GameStore) -> Opening:
    """Someone's finished game, to look at."""
    for game in await games_at_stake(replay, store):
        if game.journal or game in store.open_games():
            store.save(game.marked(Mark.SEEN))
    with suppress(RefusedError):  # The replay is still worth showing.
        await store.note_dice(replay.record)
    return Opening(replay, visiting=True)

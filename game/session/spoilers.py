"""A link can give away what a game in play must not know, in whichever tab that game is.

Each function says whether a game has stopped counting for it.
"""

from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.state import State
from game.model.game import Game
from game.model.modes import Mark
from game.storage.store import GameStore


async def position_shown(store: GameStore, position: State) -> bool:
    """A position link opens with a hint, which is help for any game that stands at it."""
    games = [game for game in await _unfinished(store) if _faces(game, position)]
    return _mark(store, games, Mark.HELPED)


async def replay_shown(store: GameStore, replay: Game) -> bool:
    """A replay shows its dice, to a game that is being played on them and to any later one."""
    shown = {(replay.record.seed, player.lane) for player in replay.record.players}
    games = [
        game
        for game in await _unfinished(store)
        if game.record.seed and (game.record.seed, game.record.players[0].lane) in shown
    ]
    spoiled = _mark(store, games, Mark.SEEN)
    with suppress(RefusedError):  # The replay is still worth showing.
        await store.watch(replay)
    return spoiled


def _mark(store: GameStore, games: list[Game], mark: Mark) -> bool:
    for game in games:
        store.save(game.marked(mark))
    return any(game.ranked for game in games)


def _faces(game: Game, position: State) -> bool:
    """Whether the game stands at this position, or would after an Undo."""
    return _stands_at(game, position) or (game.can_undo and _stands_at(game.undo(), position))


async def _unfinished(store: GameStore) -> list[Game]:
    games = store.open_games()
    with suppress(RefusedError):  # Where local storage is full, only the database has the game.
        last = await store.bookmarked("")
        if last and all(game.id != last for game in games) and (game := await store.find(last)):
            games.append(game)
    return [game for game in games if not game.finished and not game.mode.from_position]


def _stands_at(game: Game, position: State) -> bool:
    """Whether the mover has this card and these dice, in any order and with any rolls left."""
    dice = game.state.dice or game.draft
    return game.state.card == position.card and sorted(dice) == sorted(position.dice)

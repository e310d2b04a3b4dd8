"""A link can give away what a game in play must not know, in whichever tab that game is."""

from contextlib import suppress

from game.engine.errors import RefusedError
from game.engine.state import State
from game.model.game import Game
from game.model.modes import Mark
from game.storage.store import GameStore


async def position_shown(store: GameStore, position: State) -> None:
    """A position link opens with a hint, which is help for any game that stands at it."""
    for game in await _unfinished(store):
        faced = [game, game.undo()] if game.can_undo else [game]
        if any(_stands_at(each, position) for each in faced):
            store.save(game.marked(Mark.HELPED))


async def replay_shown(store: GameStore, replay: Game) -> None:
    """A replay shows its dice, to a game that is being played on them and to any later one."""
    lanes = {player.lane for player in replay.record.players}
    for game in await _unfinished(store):
        record = game.record
        if record.seed and record.seed == replay.record.seed and record.players[0].lane in lanes:
            store.save(game.marked(Mark.SEEN))
    with suppress(RefusedError):  # The replay is still worth showing.
        await store.watch(replay)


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

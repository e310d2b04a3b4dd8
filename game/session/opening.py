"""Which game an address opens."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.errors import RefusedError
from game.engine.position import fields_text, position_fields, read_position
from game.formats.address import Options
from game.formats.fields import checksum
from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.origins import OrdinaryGame, PadGame, PositionGame, SeededGame, has_real_dice
from game.model.players import able_to_play
from game.model.settings import Settings
from game.storage.backends import StorageError
from game.storage.store import GameStore


class Opening(NamedTuple):
    """A game that is to go on the board, and how."""

    game: Game
    visiting: bool = False
    save: bool = True
    as_puzzle: bool = False
    """Its position is to be solved, not played."""


def stored(game: Game) -> Opening:
    """A game from history: a finished one is only looked at, but a pad can always be corrected."""
    return Opening(game, visiting=game.state.over and not has_real_dice(game.origin))


def fresh(settings: Settings) -> Opening:
    """A game as the player last set one up. It is not stored before something happens in it."""
    players, rules = able_to_play(settings.players, rules_by_id(settings.rules))
    return Opening(Game.new(players, rules), save=False)


def after(game: Game, settings: Settings) -> Opening:
    """The game that follows a finished one."""
    if not isinstance(game.origin, (OrdinaryGame, SeededGame, PadGame)):
        return fresh(settings)
    # An address goes on to resume the rematch, unless its seed names one game.
    address = "" if isinstance(game.origin, SeededGame) else game.address
    return Opening(game.rematch()._replace(address=address))


async def from_options(
    options: Options, store: GameStore, *, reloaded: bool, in_this_tab: str = ""
) -> Opening:
    """The game at this address; a new one if that has ended, unless this is a reload.

    Raises RefusedError if there may be one that cannot be read.
    """
    game = await store.find(in_this_tab) if in_this_tab else None
    if not game or game.address != options.address:
        game = await _bookmarked(store, options.address)
    return Opening(game if game and (reloaded or not game.finished) else options.new_game())


async def last_game(store: GameStore, in_this_tab: str = "") -> Opening | None:
    """The game played last in this tab, or else in any. Raises RefusedError if it is unreadable."""
    if in_this_tab and (game := await store.find(in_this_tab)):
        return Opening(game)
    game_id = await store.bookmarked("")
    if game_id is None:  # A first visit, for which the loader has painted this very game.
        return Opening(Game.new(), save=False)
    game = await store.find(game_id) if game_id else None
    return Opening(game) if game else None


async def from_position(fields: dict[str, str], store: GameStore, *, reloaded: bool) -> Opening:
    """The practice game at a position link. A reload resumes it."""
    position = read_position(fields)
    if "puzzle" in fields:
        return Opening(Game.from_position(position), save=False, as_puzzle=True)
    address = "position:" + checksum(fields_text(position_fields(position)))
    game = None
    if reloaded:
        with suppress(StorageError):  # The link itself still opens, and replaces nothing.
            game = await _bookmarked(store, address)
    return Opening(game or Game.from_position(position)._replace(address=address))


def fragment_of(game: Game) -> str:
    """The fragment under which a reload resumes this game: only a position link needs one."""
    if isinstance(game.origin, PositionGame) and not game.finished:
        return "#" + fields_text(position_fields(game.record.start))
    return ""


async def from_history(game_id: str, store: GameStore) -> Opening:
    """The stored game with this id. Raises RefusedError if it is gone."""
    if not (game := await store.find(game_id)):
        raise RefusedError("game-missing")
    return stored(game)


async def _bookmarked(store: GameStore, address: str) -> Game | None:
    game_id = await store.bookmarked(address)
    return await store.find(game_id) if game_id else None

"""The turns that the loader has stored, on this visit or one that ended before Python started."""

from game.engine.errors import RefusedError
from game.formats.first_roll import game_after_first_roll
from game.storage.backends import LocalStorage
from game.storage.keys import FIRST_ROLL
from game.storage.store import GameStore


def file_first_rolls(local: LocalStorage, store: GameStore) -> None:
    """Make each a stored game that its address resumes, so that no dice are ever had twice.

    One that cannot be read stays where it is, for a release that can.
    """
    for key in local.names(FIRST_ROLL):
        try:
            game = game_after_first_roll(local.get(key) or "")
        except RefusedError:
            continue
        store.take_in(game)
        if store.all_saved:
            local.remove(key)

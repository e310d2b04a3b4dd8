"""The markup of the latest boards, for assets/loader/board/cached-board.js to paint before Python.

They are only a cache: one that is missing, or is not of the game as it is stored, is not used.
"""

from contextlib import suppress

from game.formats.fields import dump
from game.formats.saves import write_game
from game.model.game import Game
from game.storage.backends import LocalStorage, StorageError
from game.storage.keys import CACHED_BOARD, GAME


def cache_board(local: LocalStorage, game: Game, html: str, *, look: str, lang: str) -> None:
    """Keep the markup of a game's board, if the game is open and there is room."""
    saved = write_game(game)
    if local.get(GAME + game.id) == saved:
        with suppress(StorageError):
            cached = {"look": look, "lang": lang, "saved": saved, "html": html}
            local.put(CACHED_BOARD + game.id, dump(cached))

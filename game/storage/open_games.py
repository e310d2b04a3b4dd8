"""The games in play, in local storage: a move is kept at once, and other tabs see it at once."""

from contextlib import suppress

from game.formats.saves import write_game
from game.model.game import Game
from game.storage.backends import LocalStorage, StorageError
from game.storage.copies import reconcile
from game.storage.keys import ASIDE, CACHED_BOARD, GAME, aside_key
from game.storage.transaction import readable


class OpenGames:
    """The games in local storage.

    What local storage refuses stays in memory, until the database has it.
    """

    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._refused: dict[str, Game] = {}
        self._parsed: dict[str, tuple[str, Game | None]] = {}
        self.refusal: StorageError | None = None

    @property
    def all_written(self) -> bool:
        """Whether nothing that would be missed is in memory only."""
        return not any(game.touched for game in self._refused.values())

    def ids(self) -> list[str]:
        """The ids of all games here, readable or not."""
        stored = (key.removeprefix(GAME) for key in self._local.names(GAME))
        return sorted({*stored, *self._refused})

    def text(self, game_id: str) -> str | None:
        """A game as local storage has it."""
        return self._local.get(GAME + game_id)

    def copies(self, game_id: str) -> list[Game]:
        """The readable copies of a game: local storage's, then one that it refused."""
        return [game for game in (self._stored(game_id), self._refused.get(game_id)) if game]

    def unreadable(self) -> list[str]:
        """The entries here that this release cannot read."""
        keys = [GAME + game_id for game_id in self.ids() if not self._stored(game_id)]
        return [text for key in keys if (text := self._local.get(key))] + self.set_aside()

    def set_aside(self) -> list[str]:
        """The entries that were moved out of the way here."""
        return [text for key in self._local.names(ASIDE) if (text := self._local.get(key))]

    def caught_up(self, game: Game) -> Game:
        """What `game` becomes beside the copies here. Nothing is written."""
        for other in self.copies(game.id):
            mine = game if other is game else reconcile(other, game).arriving
            if mine.id != game.id:
                return self.caught_up(mine)
            game = mine
        return game

    def save(self, game: Game) -> Game:
        """Keep a game, by the rule for two copies. Returns what it became."""
        displaced = []
        for other in self.copies(game.id):
            theirs, mine = reconcile(other, game)
            if mine.id != game.id:
                return self.save(mine)
            if theirs.id != game.id:
                displaced.append(self.save(theirs))
            game = mine
        if any(other.id in self._refused for other in displaced):
            self._refused[game.id] = game  # Writing it would destroy their only lasting copy.
        else:
            self._write(game)
        return game

    def write_refused(self) -> None:
        """Try local storage again with the games that it has refused."""
        for game in list(self._refused.values()):
            self.save(game)

    def settle(self, game_id: str, taken: list[Game], filed: str | None) -> None:
        """The database has `taken` these copies, and now holds `filed` under their id.

        That replaces them, unless a move was made meanwhile.
        """
        if not (filed or any(game.touched for game in taken)):
            return  # Nothing has happened in it, so it is not filed.
        if self._refused.get(game_id) in taken:
            del self._refused[game_id]
        if self._stored(game_id) not in taken or filed == self.text(game_id):
            return
        if filed and readable(filed):
            with suppress(StorageError):
                self._local.put(GAME + game_id, filed)
                return
        self._remove(game_id)

    def drop(self, game_id: str) -> None:
        """Forget a game."""
        self._refused.pop(game_id, None)
        self._parsed.pop(game_id, None)
        self._remove(game_id)

    def _remove(self, game_id: str) -> None:
        self._local.remove(GAME + game_id)
        self._local.remove(CACHED_BOARD + game_id)

    def _stored(self, game_id: str) -> Game | None:
        text = self.text(game_id)
        if text is None:
            return None
        if game_id not in self._parsed or self._parsed[game_id][0] != text:
            self._parsed[game_id] = text, readable(text)
        return self._parsed[game_id][1]

    def _write(self, game: Game) -> None:
        text = write_game(game)
        try:
            if not self._stored(game.id) and (damaged := self.text(game.id)):
                self._local.put(aside_key(damaged), damaged)
            self._local.put(GAME + game.id, text)
        except StorageError as refusal:
            self._refused[game.id], self.refusal = game, refusal
        else:
            self._refused.pop(game.id, None)
            self._parsed[game.id] = text, game

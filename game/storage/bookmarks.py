"""Which game to resume: the last one played, and the last one at each address."""

from game.formats.fields import checksum
from game.storage.backends import Database, LocalStorage, StorageError
from game.storage.keys import AT, LAST


class Bookmarks:
    """Game ids by address; the empty address stands for the last game anywhere.

    The database has them too, for when local storage is full or was lost in a crash.
    """

    def __init__(self, local: LocalStorage, database: Database) -> None:
        self._local = local
        self._database = database
        self._unfiled: dict[str, str] = {}

    def put(self, address: str, game_id: str) -> None:
        """Have an address resume this game."""
        key = _key(address)
        if self._local.get(key) != game_id:
            self._unfiled[key] = game_id
            try:
                self._local.put(key, game_id)
            except StorageError:
                self._local.remove(key)

    def at_hand(self, address: str) -> str | None:
        """The id for an address, if that is known without asking the database."""
        key = _key(address)
        game_id = self._local.get(key)
        return self._unfiled.get(key) if game_id is None else game_id

    async def filed(self, address: str) -> str | None:
        """The id that the database has for an address. Raises StorageError."""
        key = _key(address)
        return (await self._database.get([key]))[key]

    def unfiled(self) -> dict[str, str]:
        """The entries that the database still lacks."""
        return dict(self._unfiled)

    def settle(self, filed: dict[str, str]) -> None:
        """The database has taken these entries."""
        self._unfiled = dict(self._unfiled.items() - filed.items())

    def prune(self, open_ids: set[str]) -> None:
        """Leave to the database the addresses of games that are no longer open."""
        for key in self._local.names(AT):
            if key not in self._unfiled and self._local.get(key) not in open_ids:
                self._local.remove(key)


def _key(address: str) -> str:
    return AT + checksum(address) if address else LAST

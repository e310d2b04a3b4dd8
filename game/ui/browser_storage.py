"""localStorage and IndexedDB, under this site's own prefix."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.app.stores import StorageError

_PREFIX: str = js.yahtzee.prefix
_ENTRIES = "entries"


def _refusal(error: Any) -> StorageError:
    full = getattr(error, "name", "") == "QuotaExceededError"
    return StorageError("storage-full" if full else "storage-unavailable")


class LocalStore:
    """The Store. Raises StorageError at once where the browser denies it."""

    def __init__(self) -> None:
        try:
            self._storage = js.localStorage
            self._storage.getItem(_PREFIX)
        except (JsException, AttributeError) as error:
            raise _refusal(error) from error

    def get(self, key: str) -> str | None:
        """The text under a key."""
        text = self._storage.getItem(_PREFIX + key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        """Store text."""
        try:
            self._storage.setItem(_PREFIX + key, text)
        except JsException as error:
            raise _refusal(error) from error

    def remove(self, key: str) -> None:
        """Forget a key."""
        self._storage.removeItem(_PREFIX + key)

    def names(self, prefix: str) -> list[str]:
        """The keys that begin with `prefix`."""
        keys = js.Object.keys(self._storage).to_py()
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX + prefix)]


class IndexedArchive:
    """The Archive. Each call opens the database and closes it, so no tab ever blocks another."""

    async def get(self, key: str) -> str | None:
        """The text under a key."""
        async with _transaction("readonly") as store:
            request = store.get(key)
        return None if request.result is None else str(request.result)

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`."""
        async with _transaction("readonly") as store:
            span = js.IDBKeyRange.bound(prefix, prefix + "\uffff")
            keys, texts = store.getAllKeys(span), store.getAll(span)
        return dict(zip(keys.result.to_py(), map(str, texts.result.to_py()), strict=True))

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """Store all of these or none; None forgets a key."""
        async with _transaction("readwrite") as store:
            for key, text in changes.items():
                if text is None:
                    store.delete(key)
                else:
                    store.put(text, key)


async def ask_to_persist() -> None:
    """Ask the browser not to clear this site's data when it runs short of room."""
    with suppress(JsException, AttributeError):
        await js.navigator.storage.persist()


@asynccontextmanager
async def _transaction(mode: str) -> AsyncIterator[Any]:
    """The object store; leaving the block waits until its requests are committed."""
    database = transaction = None
    try:
        opening = js.indexedDB.open(_PREFIX + "archive", 1)
        await _outcome(opening, "success", "error")
        database = opening.result
        transaction = database.transaction(_ENTRIES, mode)
        yield transaction.objectStore(_ENTRIES)
        await _outcome(transaction, "complete", "abort")
    except (JsException, AttributeError) as error:
        if transaction:
            with suppress(JsException):
                transaction.abort()
        raise _refusal(error) from error
    finally:
        if database:
            database.close()


async def _outcome(source: Any, success: str, failure: str) -> None:
    done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def handle(event: Any) -> None:
        if event.type == "upgradeneeded":
            source.result.createObjectStore(_ENTRIES)
        elif not done.done():
            done.set_result(event.type == success)

    handler, names = create_proxy(handle), ("upgradeneeded", success, failure)
    try:
        for name in names:
            source.addEventListener(name, handler)
        if not await asyncio.shield(done):
            raise _refusal(source.error)
    finally:
        # A cancelled caller must not leave a new database without its store.
        if not done.done():
            await done
        for name in names:
            source.removeEventListener(name, handler)
        handler.destroy()

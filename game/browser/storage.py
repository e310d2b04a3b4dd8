"""localStorage and IndexedDB, under this site's own prefix."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from game.storage.backends import Entries, StorageError

_PREFIX: str = window.yahtzee.prefix
_ENTRIES = "entries"
_PAGE = 1000
_OPENING_SECONDS = 8  # Some browsers now and then never answer.


def _refusal(error: Any) -> StorageError:
    full = getattr(error, "name", "") == "QuotaExceededError"
    return StorageError("no-room" if full else "no-access")


class BrowserStorage:
    """localStorage. Raises StorageError at once where the browser denies it."""

    def __init__(self) -> None:
        try:
            self._storage = window.localStorage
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
        keys = window.Object.keys(self._storage).to_py()
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX + prefix)]


class BrowserDatabase:
    """IndexedDB. Each call opens the database and closes it, so no tab ever blocks another."""

    async def get(self, keys: Iterable[str]) -> Entries:
        """What each of these keys holds."""
        async with _transaction("readonly") as store:
            requests = {key: store.get(key) for key in keys}
        return {key: _text(request) for key, request in requests.items()}

    async def items(self, prefix: str) -> dict[str, str]:
        """The entries whose keys begin with `prefix`, a page at a time so that taps get through."""
        found: dict[str, str] = {}
        while True:
            async with _transaction("readonly") as store:
                after = next(reversed(found), None)
                span = window.IDBKeyRange.bound(after or prefix, prefix + "\uffff", bool(after))
                keys, texts = store.getAllKeys(span, _PAGE), store.getAll(span, _PAGE)
            found |= zip(keys.result.to_py(), map(str, texts.result.to_py()), strict=True)
            if keys.result.length < _PAGE:
                return found

    async def write(self, changes: Entries, expected: Entries) -> bool:
        """Make all changes or none. False, and none, if an entry is no longer as `expected`."""
        as_expected = True

        def check(event: Any) -> None:
            nonlocal as_expected
            as_expected = all(_text(found[key]) == text for key, text in expected.items())
            if not as_expected:
                event.target.transaction.abort()

        # A transaction ends if Python awaits in it, so the check is made in a listener.
        listener = create_proxy(check)
        try:
            async with _transaction("readwrite") as store:
                found = {key: store.get(key) for key in expected}
                # Requests are answered in order, so by this one all are read.
                store.get("").addEventListener("success", listener, to_js({"once": True}))
                for key, text in changes.items():
                    if text is None:
                        store.delete(key)
                    else:
                        store.put(text, key)
        except StorageError:
            if as_expected:
                raise
        finally:
            listener.destroy()
        return as_expected


class BrowserPersistence:
    """Lasting storage. Plain http has none, and a sandboxed frame refuses to be asked."""

    def is_installed(self) -> bool:
        """Whether the game runs as an installed app."""
        on_ios = getattr(window.navigator, "standalone", False)  # There the query is false.
        return bool(on_ios or window.matchMedia("(display-mode: standalone)").matches)

    async def is_granted(self) -> bool:
        """Whether the browser has promised to keep this site's data."""
        with suppress(JsException, AttributeError):
            return bool(await window.navigator.storage.persisted())
        return False

    async def request(self) -> bool:
        """Ask for that promise, and give the answer."""
        with suppress(JsException, AttributeError):
            return bool(await window.navigator.storage.persist())
        return False


def _text(request: Any) -> str | None:
    result = request.result
    return None if result is None else str(result)


@asynccontextmanager
async def _transaction(mode: str) -> AsyncIterator[Any]:
    """The object store; leaving the block waits until its requests are committed."""
    database = transaction = None
    try:
        opening = window.indexedDB.open(_PREFIX + "archive", 1)
        async with asyncio.timeout(_OPENING_SECONDS):
            await _outcome(opening, "success", "error")
        database = opening.result
        transaction = database.transaction(_ENTRIES, mode)
        yield transaction.objectStore(_ENTRIES)
        await _outcome(transaction, "complete", "abort")
    except (JsException, AttributeError, TimeoutError) as error:
        if transaction:
            with suppress(JsException):
                transaction.abort()
        raise _refusal(error) from error
    finally:
        if database:
            database.close()


async def _outcome(source: Any, success: str, failure: str) -> None:
    """Wait for one of two events. The listener outlasts a caller who gives up."""
    done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    names = ("upgradeneeded", success, failure)

    def handle(event: Any) -> None:
        if event.type == "upgradeneeded":
            source.result.createObjectStore(_ENTRIES)
        elif not done.done():
            done.set_result(event.type == success)

    def stop_listening(_done: object) -> None:
        for name in names:
            source.removeEventListener(name, handler)
        handler.destroy()

    handler = create_proxy(handle)
    for name in names:
        source.addEventListener(name, handler)
    done.add_done_callback(stop_listening)
    if not await asyncio.shield(done):
        raise _refusal(source.error)

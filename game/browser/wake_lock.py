"""Keeping the display on."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

_RETRY_SECONDS = 5  # A flat battery or a frame's host may say no.


class BrowserWakeLock:
    """The browser's side of `platform.WakeLock`.

    The browser takes a lock away whenever the page is out of sight.
    """

    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None
        self._asking: asyncio.Future[None] | None = None

    def stay_awake(self, wanted: bool) -> None:
        self._is_wanted = wanted
        if self._lock and (self._lock.released or not wanted):
            self._lock.release()
            self._lock = None
        is_free = not self._lock and (self._asking is None or self._asking.done())
        if wanted and is_free and not document.hidden and hasattr(window.navigator, "wakeLock"):
            self._asking = asyncio.ensure_future(self._ask())

    async def _ask(self) -> None:
        with suppress(JsException):
            self._lock = await window.navigator.wakeLock.request("screen")
        if not self._lock:
            await asyncio.sleep(_RETRY_SECONDS)
        elif not self._is_wanted:
            self.stay_awake(wanted=False)

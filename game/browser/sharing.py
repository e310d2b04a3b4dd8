"""Getting things out of the page: clipboard, share sheet, files and paper."""

import asyncio

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

_DOWNLOAD_SECONDS = 60


class BrowserSharing:
    """The `Sharing`."""

    def __init__(self) -> None:
        self.can_send = hasattr(window.navigator, "share")

    async def copy(self, text: str) -> bool:
        try:
            await window.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return False
        return True

    async def send(self, text: str) -> bool:
        try:
            await window.navigator.share(to_js({"text": text}))
        except JsException as error:
            return bool(error.name == "AbortError")
        return True

    def download(self, name: str, content: bytes, media_type: str) -> None:
        blob = window.Blob.new(to_js([content]), to_js({"type": media_type}))
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()
        loop = asyncio.get_running_loop()
        loop.call_later(_DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)

    def print(self) -> None:
        window.print()

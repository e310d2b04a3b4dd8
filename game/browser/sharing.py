"""Getting things out of the page: clipboard, share sheet, files and paper."""

import asyncio
from binascii import a2b_base64
from collections.abc import Awaitable
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from game.ui.platform import Drawing

_DOWNLOAD_SECONDS = 60
_PNG = "image/png"


class BrowserSharing:
    """The browser's side of `platform.Sharing`."""

    def __init__(self) -> None:
        self.can_send = hasattr(window.navigator, "share")

    @property
    def can_send_pictures(self) -> bool:
        if not hasattr(window.navigator, "canShare"):
            return False
        sample = window.File.new(to_js([]), "sample.png", to_js({"type": _PNG}))
        return bool(window.navigator.canShare(to_js({"files": [sample]})))

    def copy(self, text: str) -> Awaitable[bool]:
        clipboard = getattr(window.navigator, "clipboard", None)  # Plain http has none.
        return _succeeded(
            clipboard.writeText(text) if clipboard else window.Promise.reject(window.Error.new())
        )

    def send(self, text: str) -> Awaitable[bool]:
        return _succeeded(window.navigator.share(to_js({"text": text})))

    async def render(self, picture: Drawing) -> bytes:
        art, canvas = window.Image.new(), document.createElement("canvas")
        art.src = "data:image/svg+xml," + window.encodeURIComponent(str(picture.art))
        await art.decode()
        canvas.width = canvas.height = picture.size
        pen = canvas.getContext("2d")
        pen.drawImage(art, 0, 0)
        pen.textAlign = "center"
        typeface = window.getComputedStyle(document.body).fontFamily
        for caption in picture.captions:
            pen.font, pen.fillStyle = f"800 {caption.size}px {typeface}", caption.colour
            pen.fillText(caption.text, caption.x, caption.y, caption.width)
        return a2b_base64(canvas.toDataURL(_PNG).partition(",")[2])

    def send_picture(self, name: str, png: bytes) -> Awaitable[bool]:
        file = window.File.new(to_js([png]), name, to_js({"type": _PNG}))
        return _succeeded(window.navigator.share(to_js({"files": [file]})))

    def qr_code(self, text: str) -> list[str]:
        return str(window.yahtzee.qrCode(text)).split()

    def download(self, name: str, content: bytes, media_type: str) -> None:
        blob = window.Blob.new(to_js([content]), to_js({"type": media_type}))
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()
        loop = asyncio.get_running_loop()
        loop.call_later(_DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)

    def print(self) -> None:
        window.print()


def _succeeded(promise: Any) -> Awaitable[bool]:
    """Closing the share sheet is no failure."""
    settled = window.Promise.allSettled(to_js([promise]))  # At once, or a refusal is "unhandled".

    async def outcome() -> bool:
        [result] = await settled
        return bool(result.status == "fulfilled" or result.reason.name == "AbortError")

    return outcome()

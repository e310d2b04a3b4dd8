"""Getting things out of the page and into it: clipboard, share sheet, files and paper."""

import asyncio
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from game.ui.browser import plain

_DOWNLOAD_SECONDS = 60


async def copy(text: str) -> bool:
    """Put text on the clipboard. Says whether the browser allowed it."""
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True


def can_share() -> bool:
    """Whether there is a share sheet."""
    return hasattr(js.navigator, "share")


async def share(text: str) -> bool:
    """Offer text to the share sheet. False if that could not open; closing it is no failure."""
    try:
        await js.navigator.share(plain({"text": text}))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


def download(name: str, content: bytes, media_type: str) -> None:
    """Save a file."""
    blob = js.Blob.new(js.Array.of(to_js(content)), plain({"type": media_type}))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_running_loop().call_later(_DOWNLOAD_SECONDS, js.URL.revokeObjectURL, link.href)


async def read_file(file: Any) -> bytes:
    """The contents of a file that the player chose."""
    return bytes((await file.arrayBuffer()).to_bytes())


def print_page() -> None:
    """Open the print dialog."""
    js.print()

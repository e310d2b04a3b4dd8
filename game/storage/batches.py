"""Going through a long list without freezing the page."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

Item = TypeVar("Item")


async def in_batches(items: list[Item], size: int = 500) -> AsyncIterator[list[Item]]:
    """The list in pieces. Between two of them the page can answer a tap."""
    for start in range(0, len(items), size):
        if start:
            await asyncio.sleep(0)
        yield items[start : start + size]
    if len(items) > size:
        await asyncio.sleep(0)  # What follows a long list is often long too.

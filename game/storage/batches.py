"""Going through a long list without freezing the page."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

Item = TypeVar("Item")
_PART = 500


async def in_batches(items: list[Item]) -> AsyncIterator[list[Item]]:
    """The list in pieces. Between two of them the page can answer a tap."""
    for start in range(0, len(items), _PART):
        if start:
            await asyncio.sleep(0)
        yield items[start : start + _PART]

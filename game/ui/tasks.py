"""Work in the background, and what becomes of errors."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.ui.notices import Crash
from game.ui.part import Part

if TYPE_CHECKING:
    from game.ui.context import Context

_LONGEST_FRAME = 0.2


class Tasks(Part):
    """The work that runs in the background. Its errors become notices."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self.running: set[asyncio.Future[None]] = set()

    def spawn(self, work: Awaitable[None]) -> "asyncio.Future[None]":
        """Run `work` in the background; draw when it is done, and report if it fails."""

        def finish(task: "asyncio.Future[None]") -> None:
            self.running.discard(task)
            if not task.cancelled():
                with self.guarded():
                    task.result()
                self.ctx.painter.request()

        task = asyncio.ensure_future(work)
        self.running.add(task)
        task.add_done_callback(finish)
        return task

    @contextmanager
    def guarded(self, on_crash: Callable[[], None] | None = None) -> Iterator[None]:
        """Turn a refusal into a notice; and any other error too, and then call `on_crash`."""
        try:
            yield
        except RefusedError as refusal:
            self.ctx.notices.report(refusal)
        except Exception as error:  # noqa: BLE001 - the last line of defence
            from traceback import format_exc

            self.ctx.platform.site.log_error(format_exc())
            self.ctx.notices.add(Crash(type(error).__name__))
            if on_crash:
                on_crash()

    async def painted(self) -> None:
        """Wait until the browser has painted, or for a moment where it paints nothing."""
        frame = asyncio.Event()
        self.ctx.platform.page.after_paint(frame.set)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_FRAME):
                await frame.wait()

"""Work in the background, and what becomes of errors."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from game.engine.errors import RefusedError
from game.ui.platform import Page
from game.ui.shell.notices import Notices

_LONGEST_FRAME = 0.2


class Tasks:
    """Any error becomes a notice. Moves are saved before they are shown, so none is lost by it."""

    def __init__(
        self,
        notices: Notices,
        page: Page,
        *,
        redraw: Callable[[], None],
        log_error: Callable[[str], None],
    ) -> None:
        self._notices = notices
        self._page = page
        self._log_error = log_error
        self.redraw = redraw
        """Have the page drawn soon. A task needs this only to show something before it ends."""
        self.running: set[asyncio.Future[None]] = set()

    def spawn(self, work: Awaitable[None]) -> "asyncio.Future[None]":
        """Run `work` in the background; draw when it is done, and report if it fails."""

        def finish(task: "asyncio.Future[None]") -> None:
            self.running.discard(task)
            if not task.cancelled():
                with self.guarded():
                    task.result()
                self.redraw()

        task = asyncio.ensure_future(work)
        self.running.add(task)
        task.add_done_callback(finish)
        return task

    def report(self, trouble: RefusedError) -> None:
        """Tell the player what went wrong."""
        self._notices.add(trouble)
        self.redraw()

    @contextmanager
    def guarded(self, on_crash: Callable[[], None] | None = None) -> Iterator[None]:
        """Turn a refusal into a notice; and any other error too, and then call `on_crash`."""
        try:
            yield
        except RefusedError as refusal:
            self._notices.add(refusal)
        except Exception as error:  # noqa: BLE001 - the last line of defence
            from traceback import format_exc

            self._log_error(format_exc())
            self._notices.add(RefusedError("crash", text=type(error).__name__))
            if on_crash:
                on_crash()

    async def painted(self) -> None:
        """Wait until the browser has painted, or for a moment where it paints nothing."""
        frame = asyncio.Event()
        self._page.after_paint(frame.set)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_FRAME):
                await frame.wait()

"""The code that a first visit fetches only once Python answers: all but the first board's."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.ui.notices import Lasts, Notice
from game.ui.part import Part
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.context import Context


class StillLoading(Notice):
    """Something has been asked for that the late code has to do."""

    lasts = Lasts.UNTIL_OVER

    def text(self) -> str:
        return _("The game is still loading.")

    def is_over(self, ctx: "Context") -> bool:
        return not ctx.late_code.is_awaited


class LateCode(Part):
    """The way to wait for that code. `tools/site/bytecode.py` says which modules come first."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._waiting: asyncio.Future[None] | None = None

    async def load(self) -> None:
        """Wait until it can be imported. Raises RefusedError."""
        try:
            await self.ctx.platform.site.load_late_code()
        except OSError as error:
            raise RefusedError("code-unavailable") from error

    @property
    def is_awaited(self) -> bool:
        """Whether something that the player asked for is waiting for it."""
        return bool(self._waiting and not self._waiting.done())

    def then(self, work: Callable[[], None]) -> None:
        """Do something once it is here, in place of anything else that was waiting."""

        async def load_and_work() -> None:
            await self.load()
            self._waiting = None
            work()

        self.stop_waiting()
        self._waiting = self.ctx.tasks.spawn(load_and_work())
        self.ctx.notices.add(StillLoading())

    def stop_waiting(self) -> None:
        """The player has gone on to something else."""
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None

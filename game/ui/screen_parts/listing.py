"""What the screens that show stored games share."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.storage.backends import StorageError
from game.storage.catalogue import Listing
from game.ui.actions.page import Retry
from game.ui.routing.screen import Screen
from game.ui.text.refusals import explain
from game.ui.text.words import _
from game.ui.widgets.forms import waiting
from game.ui.widgets.markup import Child, button, h

if TYPE_CHECKING:
    from game.ui.context import Context


class ListingScreen(Screen):
    """The base class of screens that show stored games. It reads them as it opens."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self.listing: Listing | None = None
        self._failure: StorageError | None = None

    @property
    def is_loaded(self) -> bool:
        return self.listing is not None or self._failure is not None

    def opened(self) -> None:
        self.listing = self._failure = None
        self.load()

    def load(self) -> None:
        self.ctx.tasks.spawn(self.refresh())

    async def refresh(self) -> None:
        """Read again, and note a failure."""
        try:
            await self.read()
            self._failure = None
        except StorageError as failure:
            self.listing, self._failure = None, failure

    async def read(self) -> None:
        """Read what the screen shows. Raises StorageError."""
        self.listing = await self.ctx.games.listing()

    def body(self) -> Child:
        if self._failure:
            why = explain(RefusedError("games-unread", why=self._failure))
            again = button(".pill", Retry(), _("Try again"))
            return [h("p.warning", why, role="alert"), again, self.without_database()]
        return self.body_with(self.listing) if self.listing else waiting()

    def without_database(self) -> Child:
        """What can truthfully be shown of the few games that are readable even so."""
        return None

    def body_with(self, listing: Listing) -> Child:
        """The body, once the games are here."""
        raise NotImplementedError

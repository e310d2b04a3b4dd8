"""A dialog that shows stored games."""

from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.storage.backends import StorageError
from game.storage.store import Listing
from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.forms import waiting
from game.ui.markup import Child, button, h
from game.ui.refusals import explain
from game.ui.text.words import _, language

if TYPE_CHECKING:
    from game.ui.stage import Stage


class ListingDialog(Dialog):
    """Reads the stored games as it opens. If they cannot be read, it says so and no more."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.listing: Listing | None = None
        self._failure: StorageError | None = None

    def load(self) -> None:
        self.stage.spawn(self.refresh())

    async def refresh(self) -> None:
        """Read again, and note a failure."""
        try:
            await self.read()
            self._failure = None
        except StorageError as failure:
            self.listing, self._failure = None, failure

    async def read(self) -> None:
        """Read what the dialog shows. Raises StorageError."""
        self.listing = await self.stage.games.listing()

    def body(self) -> Child:
        if self._failure:
            why = explain(RefusedError("games-unread", why=self._failure))
            again = button(".pill", "retry", _("Try again"))
            return [h("p.warning", why, role="alert"), again, self.in_part()]
        return self.listed(self.listing) if self.listing else waiting()

    def in_part(self) -> Child:
        """What can truthfully be shown of the few games that are readable even so."""
        return None

    def listed(self, listing: Listing) -> Child:
        """The body, once the games are here."""
        raise NotImplementedError


def date_of(seconds: int) -> str:
    """A stored time, as a date in the player's language."""
    return browser.date_text(seconds, language())

"""A dialog that shows stored games."""

from typing import TYPE_CHECKING

from game.app.library import Listing
from game.app.words import language
from game.ui import browser
from game.ui.dialog import Dialog
from game.ui.forms import waiting
from game.ui.markup import Child

if TYPE_CHECKING:
    from game.ui.stage import Stage


class ListingDialog(Dialog):
    """Reads the library as it opens."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.listing: Listing | None = None

    def load(self) -> None:
        self.stage.spawn(self.read())

    async def read(self) -> None:
        """Read the library again."""
        self.listing = await self.stage.library.listing()

    def body(self) -> Child:
        return self.listed(self.listing) if self.listing else waiting()

    def listed(self, listing: Listing) -> Child:
        """The body, once the games are here."""
        raise NotImplementedError


def date_of(seconds: int) -> str:
    """A stored time, as a date in the player's language."""
    return browser.date_text(seconds, language())

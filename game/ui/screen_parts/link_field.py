"""A field in which to paste a link that someone sent."""

from typing import TYPE_CHECKING

from game.engine.errors import MalformedError
from game.formats.address import read_fragment
from game.ui.actions.codec import Action, Typed
from game.ui.part import Part
from game.ui.text.words import _
from game.ui.widgets.forms import text_field
from game.ui.widgets.markup import Html, button, h

if TYPE_CHECKING:
    from game.ui.context import Context


class PasteLink(Typed):
    pass


class FollowLink(Action):
    pass


class LinkField(Part):
    """A field for pasting a link. What was pasted stays until it has opened."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._text = ""

    def form(self) -> Html:
        """The field and its button."""
        field = text_field(PasteLink(""), self._text, FollowLink(), aria_label=_("Open a link"))
        row = h("div.row", field, button(".pill", FollowLink(), _("Open")))
        return h("section.offer", h("h3", _("Open a link")), row)

    def handle(self, action: PasteLink | FollowLink) -> None:
        """Keep what is typed, or open it."""
        if isinstance(action, PasteLink):
            self._text = action.text
        else:
            self.ctx.tasks.spawn(self._open())

    async def _open(self) -> None:
        if not read_fragment(self._text):
            raise MalformedError("not-a-link")
        if await self.ctx.links.follow(self._text):
            self._text = ""

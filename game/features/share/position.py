"""A link to the position on the board."""

from game.ui.routing.screen import Screen
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.screen_parts.sharing import copy_from
from game.ui.text.words import _
from game.ui.widgets.markup import Child


class PositionScreen(Screen):
    """The screen with a link to this position. It copies the link as it opens, and shows it."""

    def opened(self) -> None:
        self._state = self.ctx.router.position()
        copy_from(self, ShareLinks(self.ctx).position_link(self._state))

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        return [
            ShareLinks(self.ctx).position_offer(self._state),
            ShareLinks(self.ctx).how_to_open(),
        ]

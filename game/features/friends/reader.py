"""The question for someone who opens a race's link in a browser that does not know them."""

from game.features.friends.links import Races, ReadAs
from game.model.names import told_apart
from game.model.races import RaceCard
from game.ui.actions.page import OpenScreen
from game.ui.context import Context
from game.ui.notices import Lasts, Remedy
from game.ui.registry import ScreenName
from game.ui.routing.links import LinkNotice
from game.ui.routing.screen import Screen
from game.ui.screen_parts.home_screen import link_to_the_app
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.outcome import points_text
from game.ui.text.words import _
from game.ui.widgets.badges import proper_name
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class LinkWaits(LinkNotice):
    """The question was closed without an answer."""

    lasts = Lasts.UNTIL_A_SCREEN

    def text(self) -> str:
        return _("The game in that link has not been opened yet.")

    def remedy(self, _ctx: Context) -> Remedy:
        return OpenScreen(ScreenName.READER), _("Open")


class ReaderScreen(Screen):
    """The question of who is opening a race's link.

    The page cannot know: a link in a group chat reaches everyone, and a chat app's own
    browser forgets who was there before.
    """

    def closing(self) -> None:
        if self.ctx.part(Races).possible_readers:
            self.ctx.notices.add(LinkWaits())

    def title(self) -> str:
        return _("Who are you?")

    def body(self) -> Child:
        races = self.ctx.part(Races)
        cards = races.possible_readers
        names = told_apart([card.name or _("Friend") for card in cards])
        return [
            h("p", _("These people are in the link. Is one of them you, in another browser?")),
            h("h3", _("That was me")),
            h("div.ways", map(_choice, cards, names)),
            link_to_the_app(ShareLinks(self.ctx), races.fragment),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", ReadAs(""), _("Someone else"))


def _choice(card: RaceCard, name: str) -> Html:
    about = _("Has not played yet") if card.total is None else points_text(card.total)
    label = h("span", h("b", proper_name(name)), " ", h("small", about))
    return button(".way", ReadAs(card.person), icon("person"), label, icon("next"))

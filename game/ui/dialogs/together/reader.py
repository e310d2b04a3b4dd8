"""The question for someone who opens a race's link in a browser that does not know them."""

from game.engine.errors import RefusedError
from game.model.names import told_apart
from game.model.races import RaceCard
from game.ui.actions.page import DialogName, ReadAs
from game.ui.dialogs.home_screen import link_to_the_app
from game.ui.dialogs.outlet import Outlet
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.links import Links
from game.ui.shell.tasks import Tasks
from game.ui.text.outcome import points_text
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Child, Html, button, h


class ReaderDialog(Dialog):
    """A chat app's own browser forgets everything, and a link in a group reaches everyone."""

    name = DialogName.READER

    def __init__(self, links: Links, outlet: Outlet, tasks: Tasks) -> None:
        self._links = links
        self._outlet = outlet
        self._tasks = tasks

    def closing(self) -> None:
        self._tasks.report(RefusedError("letter-waits"))

    def title(self) -> str:
        return _("Who are you?")

    def body(self) -> Child:
        races = self._links.races
        cards = races.possible_readers
        names = told_apart([card.name or _("Friend") for card in cards])
        return [
            h("p", _("These people are in the link. Is one of them you, in another browser?")),
            h("h3", _("That was me")),
            h("div.ways", map(_choice, cards, names)),
            link_to_the_app(self._outlet, races.fragment),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", ReadAs(""), _("Someone else"))


def _choice(card: RaceCard, name: str) -> Html:
    about = _("Has not played yet") if card.total is None else points_text(card.total)
    label = h("span", h("b", name), " ", h("small", about))
    return button(".way", ReadAs(card.person), icon("person"), label, icon("next"))

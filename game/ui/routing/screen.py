"""What every screen has in common."""

from typing import TYPE_CHECKING

from game.ui.actions.codec import Action, Command, UnknownActionError
from game.ui.actions.page import CloseScreen, OpenScreen, TouchScreen
from game.ui.part import Part
from game.ui.platform import ChosenFile
from game.ui.registry import ScreenName
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Child, Html, acting, button, h

if TYPE_CHECKING:
    from game.ui.context import Context


class Screen(Part):
    """A sheet over the board. It is made once, so what was typed in it outlasts its closing."""

    name: ScreenName
    about = ""
    """Which thing to show, such as a race's key, for a screen that can show several."""
    confirmation = ""
    """A short confirmation, such as "Copied"."""
    scroll = 0.0
    """How far its body was scrolled when it was left."""
    qr_code = NOTHING
    """A QR code that is showing in the body's place."""
    prints_blank = False
    """Whether printing now gives a blank card in place of the game's."""

    @property
    def applies(self) -> bool:
        """Whether it has anything to show for the game on the board. If not, it stays shut."""
        return True

    @property
    def is_loaded(self) -> bool:
        """Whether its body has its full length, so that it can be scrolled."""
        return True

    def opened(self) -> None:
        """Take up what has changed since it was last open."""
        self.load()

    def closing(self) -> None:
        """It is being left, however that came about: what was typed in it should now hold."""

    def before_sharing(self) -> None:
        """The player is copying or sending its link, and may not come back to close it."""

    def load(self) -> None:
        """Start fetching what it shows. Called as it opens, and again on a retry."""

    def title(self) -> str:
        """The heading. Unless a screen has its own, it is the label in the table of screens."""
        return (self.name.tabs_of or self.name).label(self.ctx.allowed)

    def body(self) -> Child:
        """The part that scrolls. It is called at every drawing, and must change nothing."""
        raise NotImplementedError

    def footer(self) -> Child:
        """Buttons that stay in sight."""
        return None

    def handle(self, action: Action) -> None:
        """Do what a control asks for; the page is then redrawn. Pass other actions to `super`."""
        raise UnknownActionError(action)

    def take_file(self, file: ChosenFile) -> None:
        """Use the file that the player chose in its file field."""
        raise UnknownActionError(file)


class HideCode(Command):
    """Show the screen's body again."""

    def run(self, ctx: "Context") -> None:
        if screen := ctx.router.screen:
            screen.qr_code = NOTHING


def sheet(screen: Screen, notices: Html) -> Html:
    """A screen's markup. The page behind it is inert, so notices come in here."""
    footer = button(".pill.wide", HideCode(), _("Back")) if screen.qr_code else screen.footer()
    return h(
        "div.sheet",
        h(
            "div.sheet-head",
            h("h2", screen.title(), id="dialog-title"),
            button(".plain-icon", CloseScreen(screen.name), icon("close"), aria_label=_("Close")),
        ),
        _tabs(screen),
        h("div", notices, id="dialog-notices"),
        h(
            "div",
            screen.qr_code or screen.body(),
            id="dialog-body",
            tabindex=0,
            role="group",
            aria_labelledby="dialog-title",
        ),
        h("p", screen.confirmation, id="dialog-done", role="status"),
        footer is not None and h("div.sheet-foot", footer),
        data_dialog=screen.name,
        **acting(TouchScreen(screen.name)),
    )


def _tabs(screen: Screen) -> Child:
    if not (whole := screen.name.tabs_of):
        return None
    labels = {each: each.label(screen.ctx.allowed) for each in whole.entries}
    tabs = (button("", OpenScreen(n), labels[n], aria_pressed=n is screen.name) for n in labels)
    return h("div.sheet-tabs", tabs, role="group", aria_labelledby="dialog-title")

"""What every dialog has in common."""

from game.engine.errors import RefusedError
from game.ui.actions.codec import Action, UnknownActionError
from game.ui.actions.page import CloseDialog, DialogName, ShowCode, TouchDialog
from game.ui.platform import ChosenFile, Sharing
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Child, Html, acting, button, h, join


class Dialog:
    """A sheet over the board. It is made once, so what was typed in it outlasts its closing."""

    name: DialogName
    about = ""
    """What it was opened on, for a dialog that can show one of several things."""
    done = ""
    """A short confirmation, such as "Copied"."""
    scroll = 0.0
    """How far its body was scrolled when it was left."""
    code = NOTHING
    """A QR code that is showing in the body's place."""
    prints_blank = False
    """Whether printing now gives a blank card in place of the game's."""

    @property
    def is_loaded(self) -> bool:
        """Whether its body has its full length, so that it can be scrolled."""
        return True

    def opened(self) -> None:
        """Take up what has changed since it was last open."""
        self.load()

    def closing(self) -> None:
        """It is being left, however that came about: what was typed in it should now hold."""

    def handing_over(self) -> None:
        """A link of its own is going out, and the player may not come back to close it."""

    def load(self) -> None:
        """Start fetching what it shows. Called as it opens, and again on a retry."""

    def title(self) -> str:
        """The heading."""
        raise NotImplementedError

    def body(self) -> Child:
        """The part that scrolls. Asking changes nothing."""
        raise NotImplementedError

    def footer(self) -> Child:
        """Buttons that stay in sight."""
        return None

    def handle(self, action: Action) -> None:
        """Do what a control asks for. Subclasses pass on what they don't know."""
        raise UnknownActionError(action)

    def take_file(self, file: ChosenFile) -> None:
        """Use the file that the player chose in its file field."""
        raise UnknownActionError(file)


async def copy_from(dialog: Dialog | None, sharing: Sharing, text: str) -> None:
    """Copy text that a dialog shows, and say there whether that worked."""
    copied = await sharing.copy(text)
    if dialog:
        dialog.done = _("Copied.") if copied else _("Show the text, and copy it yourself.")


async def send_from(dialog: Dialog | None, sharing: Sharing, text: str) -> None:
    """Offer text to the share sheet; or where there is none, copy it."""
    if not (sharing.can_send and await sharing.send(text)):
        await copy_from(dialog, sharing, text)


def show_code(dialog: Dialog, sharing: Sharing, link: str) -> None:
    """Have a dialog show a link as a QR code; or without one, its body again."""
    from game.ui.widgets.qr import qr_picture

    dialog.code, dialog.done = NOTHING, ""
    if link:
        if not (rows := sharing.qr_code(link)):
            raise RefusedError("code-too-long")
        about = _("Point another phone's camera at this to open the link.")
        dialog.code = join(qr_picture(rows, _("QR code")), h("p.note.centred", about))


def sheet(dialog: Dialog, notices: Html) -> Html:
    """A dialog's markup. The page behind it is inert, so notices come in here."""
    footer = button(".pill.wide", ShowCode(""), _("Back")) if dialog.code else dialog.footer()
    return h(
        "div.sheet",
        h(
            "div.sheet-head",
            h("h2", dialog.title(), id="dialog-title"),
            button(".plain-icon", CloseDialog(dialog.name), icon("close"), aria_label=_("Close")),
        ),
        h("div", notices, id="dialog-notices"),
        h(
            "div",
            dialog.code or dialog.body(),
            id="dialog-body",
            tabindex=0,
            role="group",
            aria_labelledby="dialog-title",
        ),
        h("p", dialog.done, id="dialog-done", role="status"),
        footer is not None and h("div.sheet-foot", footer),
        data_dialog=dialog.name,
        **acting(TouchDialog(dialog.name)),
    )

"""What every dialog has in common."""

from typing import TYPE_CHECKING

from game.ui.icons import icon
from game.ui.markup import Child, Html, button, h
from game.ui.text.words import _

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Dialog:
    """A screen over the board. Its buttons and fields call its `on_<action>` methods."""

    prints_blank = False
    """Whether printing now gives a blank card in place of the game's."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.done = ""
        """A short confirmation, such as "Copied"."""

    def load(self) -> None:
        """Start fetching what the screen shows. Called as it opens, and again on a retry."""

    def title(self) -> str:
        """The heading."""
        raise NotImplementedError

    def body(self) -> Child:
        """The part that scrolls."""
        raise NotImplementedError

    def footer(self) -> Child:
        """Buttons that stay in sight."""
        return None


def frame(dialog: Dialog, notices: Html) -> Html:
    """A dialog's markup. The page behind it is inert, so notices come in here."""
    footer = dialog.footer()
    return h(
        "div.sheet",
        h(
            "div.sheet-head",
            h("h2", dialog.title(), id="dialog-title", tabindex=-1),
            button(".plain-icon", "close", icon("close"), aria_label=_("Close")),
        ),
        h("div", notices, id="dialog-notices"),
        h(
            "div",
            dialog.body(),
            id="dialog-body",
            tabindex=0,
            role="group",
            aria_labelledby="dialog-title",
        ),
        h("p", dialog.done, id="dialog-done", role="status"),
        footer is not None and h("div.sheet-foot", footer),
        data_screen=type(dialog).__module__.rpartition(".")[2],
    )

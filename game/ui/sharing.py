"""Links to the game, and dialogs that hand text to the player."""

from game.engine.position import fields_text, position_fields
from game.engine.state import State
from game.ui import browser, browser_sharing
from game.ui.dialog import Dialog
from game.ui.markup import Attribute, Html, button, h
from game.ui.text.words import _


def link(fragment: str) -> str:
    """A link to the site. A one-file game that knows no site names its own file instead."""
    return f"{browser.loader.home or 'yahtzee.html'}#{fragment}"


def position_link(state: State) -> str:
    """A link to a position in mid-turn."""
    return link(fields_text(position_fields(state)))


def how_to_open() -> Html | None:
    """What the receiver has to do, where links lead to no site."""
    if browser.loader.home:
        return None
    text = _(
        "This copy of the game has no web address. Send the file yahtzee.html along with the link: "
        "the receiver opens it and pastes the link under Menu, Share."
    )
    return h("p.note", text)


class SharingDialog(Dialog):
    """Text is always on show as well, for pages where the clipboard is denied."""

    def offer(self, name: str, title: str, about: str, text: str, rows: int = 1) -> Html:
        """Text to copy or share."""
        shown: dict[str, Attribute] = {"readonly": True, "id": f"text-{name}"}
        if rows > 1:
            field = h("textarea", text, rows=rows, aria_label=title, **shown)
        else:
            field = h("input", type="text", value=text, aria_label=title, **shown)
        return h(
            "section.offer",
            h("h3", title),
            about and h("p.note", about),
            h(
                "div.row",
                field,
                button(".pill", "copy", _("Copy"), arg=text, aria_describedby=f"text-{name}"),
                browser_sharing.can_share() and button(".pill.strong", "send", _("Send"), arg=text),
            ),
        )

    async def on_copy(self, text: str) -> None:
        copied = await browser_sharing.copy(text)
        self.done = _("Copied.") if copied else _("Select the text and copy it yourself.")

    async def on_send(self, text: str) -> None:
        if not await browser_sharing.share(text):
            await self.on_copy(text)

"""Links to the game, and the way that dialogs hand text to the player."""

from typing import NamedTuple

from game.engine.position import fields_text, position_fields
from game.engine.state import State
from game.ui.actions.page import Copy, Send, ShowCode
from game.ui.platform import Sharing, Site
from game.ui.text.words import _
from game.ui.widgets.markup import Attribute, Child, Html, button, h


class Outlet(NamedTuple):
    """Where links lead, and whether the device has a share sheet."""

    home: str
    can_send: bool

    @property
    def address(self) -> str:
        """The site. A one-file game that knows no site names its own file instead."""
        return self.home or "yahtzee.html"

    def link(self, fragment: str) -> str:
        """A link to the game."""
        return f"{self.address}#{fragment}"

    def position_link(self, state: State) -> str:
        """A link to a position in mid-turn."""
        return self.link(fields_text(position_fields(state)))

    def offer(self, name: str, title: str, about: str, text: str, preview: Child = None) -> Html:
        """Text to copy or send, which ends in a link that can be scanned.

        It can be unfolded too, for pages where the clipboard is denied.
        """
        titled = f"title-{name}"
        scan = ShowCode(text.splitlines()[-1])
        shown = h("details", h("summary", _("Show the text")), _field(name, title, text))
        copy = ".pill" if self.can_send else ".pill.strong"
        return h(
            "section.offer",
            h("h3", title, id=titled),
            preview,
            h("p.note", about),
            h(
                "div.choices",
                bool(self.home) and button(".pill", scan, _("QR code"), aria_describedby=titled),
                button(copy, Copy(text), _("Copy"), aria_describedby=titled),
                self.can_send
                and button(".pill.strong", Send(text), _("Send"), aria_describedby=titled),
            ),
            shown,
        )

    def position_offer(self, state: State) -> Child:
        """Links to a position, to copy or send."""
        about = _("Opens this card and these dice as a practice game.")
        hidden = _("Asks for the best move, and keeps the answer hidden.")
        link = self.position_link(state)
        return [
            self.offer("position", _("This position"), about, link),
            self.offer("puzzle", _("As a puzzle"), hidden, f"{link}&puzzle=1"),
        ]

    def how_to_open(self) -> Html | None:
        """What the receiver has to do, where links lead to no site."""
        if self.home:
            return None
        text = _(
            "This copy of the game has no web address. Send the file yahtzee.html along with the "
            "link: the receiver opens it and pastes the link under Menu, More, Share."
        )
        return h("p.note", text)


def _field(name: str, label: str, text: str) -> Html:
    shown: dict[str, Attribute] = {"readonly": True, "id": f"text-{name}", "aria_label": label}
    if "\n" in text:
        return h("textarea", text, rows=text.count("\n") + 1, **shown)
    return h("input", type="text", value=text, **shown)


def outlet_of(site: Site, sharing: Sharing) -> Outlet:
    """This page's outlet."""
    return Outlet(site.home, sharing.can_send)

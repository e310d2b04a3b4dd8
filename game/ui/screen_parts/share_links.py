"""Links to the game, and the way that screens hand text to the player."""

from game.engine.position import fields_text, position_fields
from game.engine.state import State
from game.ui.part import Part
from game.ui.platform import Sharing
from game.ui.screen_parts.sharing import Copy, Send, ShowCode
from game.ui.text.invitations import about_races
from game.ui.text.words import _, cached_per_language
from game.ui.widgets.markup import Attribute, Child, Html, button, classes, h
from game.ui.widgets.qr import qr_image

_FEW_SQUARES = 45  # Along one side. A code with more has to be drawn large, to be scanned.


class ShareLinks(Part):
    """Where links lead, and the device's ways to hand them on."""

    @property
    def home(self) -> str:
        """The site's address, or "" for a one-file game that knows none."""
        return self.ctx.platform.site.home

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
        scan = button(
            ".pill", ShowCode(text.splitlines()[-1]), _("QR code"), aria_describedby=titled
        )
        return h(
            "section.offer",
            h("h3", title, id=titled),
            preview,
            h("p.note", about),
            h("div.choices", bool(self.home) and scan, self._buttons(text, titled, ".strong")),
            _folded_field(name, title, text),
        )

    def invitation(self, text: str) -> Html:
        """Like `offer`, with the QR code in sight for a friend in the same room."""
        code = self.home and _qr_code(self.ctx.platform.sharing, text.splitlines()[-1])
        about = h("p.note", about_races(), id="about-invitation")
        buttons = h("div.choices", self._buttons(text, "about-invitation"))
        return h(
            "section.offer",
            h("div.invitation", code, h("div.beside", about, buttons)),
            _folded_field("invitation", _("Invitation"), text),
        )

    def _buttons(self, text: str, described_by: str, main_look: str = "") -> Child:
        can_send = self.ctx.platform.sharing.can_send
        copy_look = ".pill" if can_send else f".pill{main_look}"
        return [
            button(copy_look, Copy(text), _("Copy"), aria_describedby=described_by),
            can_send
            and button(f".pill{main_look}", Send(text), _("Send"), aria_describedby=described_by),
        ]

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


@cached_per_language(1)
def _qr_code(sharing: Sharing, link: str) -> Child:
    rows = sharing.qr_code(link)
    look = "div.code" + classes(dense=len(rows) > _FEW_SQUARES)
    return bool(rows) and h(look, qr_image(rows, _("QR code")))


def _folded_field(name: str, label: str, text: str) -> Html:
    lines = text.splitlines()
    shown: dict[str, Attribute] = {"readonly": True, "id": f"text-{name}", "aria_label": label}
    if len(lines) > 1:
        field = h("textarea", text, rows=len(lines) + 1, data_link=lines[-1], **shown)
    else:
        field = h("input", type="text", value=text, data_link=text, **shown)
    return h("details", h("summary", _("Show the text")), field)

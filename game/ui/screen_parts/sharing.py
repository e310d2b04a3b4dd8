"""Copying text, sending it, or showing it as a QR code."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from game.engine.errors import RefusedError
from game.ui.actions.codec import Command
from game.ui.routing.screen import Screen
from game.ui.text.words import _
from game.ui.widgets.markup import h, join
from game.ui.widgets.qr import qr_image

if TYPE_CHECKING:
    from game.ui.context import Context


class Copy(Command):
    """Put text on the clipboard, and say on the screen whether that worked."""

    text: str

    def run(self, ctx: "Context") -> None:
        if screen := ctx.router.screen:
            screen.before_sharing()
            copy_from(screen, self.text)


class Send(Command):
    """Offer text to the device's share sheet."""

    text: str

    def run(self, ctx: "Context") -> None:
        if screen := ctx.router.screen:
            screen.before_sharing()
            send_from(screen, self.text)


class ShowCode(Command):
    """Show a link as a QR code in the place of the screen's body."""

    link: str

    def run(self, ctx: "Context") -> None:
        if screen := ctx.router.screen:
            screen.before_sharing()
            screen.confirmation = ""
            if not (rows := ctx.platform.sharing.qr_code(self.link)):
                raise RefusedError("code-too-long")
            about = _("Point another phone's camera at this to open the link.")
            screen.qr_code = join(qr_image(rows, _("QR code")), h("p.note.centred", about))


def copy_from(screen: Screen, text: str) -> None:
    """Copy text that a screen shows, and say there whether that worked."""
    copying = screen.ctx.platform.sharing.copy(text)

    async def report() -> None:
        copied = await copying
        screen.confirmation = _("Copied.") if copied else _("Show the text, and copy it yourself.")

    screen.ctx.tasks.spawn(report())


def send_from(screen: Screen, text: str) -> None:
    """Offer text to the share sheet; or where there is none, copy it."""

    async def or_else_copy(sending: Awaitable[bool]) -> None:
        if not await sending:
            copy_from(screen, text)

    if screen.ctx.platform.sharing.can_send:
        screen.ctx.tasks.spawn(or_else_copy(screen.ctx.platform.sharing.send(text)))
    else:
        copy_from(screen, text)


async def send_unasked(screen: Screen, text: str) -> None:
    """Save a tap where the browser allows that after the click. If not, the buttons are there."""
    sharing = screen.ctx.platform.sharing
    if not (sharing.can_send and await sharing.send(text)) and await sharing.copy(text):
        screen.confirmation = _("Copied.")

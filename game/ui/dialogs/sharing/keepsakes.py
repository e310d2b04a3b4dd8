"""What there is to show of a finished game: its picture, and a daily game's grid."""

from binascii import b2a_base64

from game.model.game import Game
from game.session.tables import Tables
from game.ui.actions.codec import Action
from game.ui.dialogs.daily_result import DailyResult
from game.ui.dialogs.outlet import Outlet
from game.ui.dialogs.sharing.picture import result_picture
from game.ui.platform import Sharing
from game.ui.shell.streak import StreakKeeper
from game.ui.text.outcome import detail, headline
from game.ui.text.words import _
from game.ui.widgets.markup import NOTHING, Child, button, h

_FILE_NAME = "yahtzee-result.png"


class SavePicture(Action):
    pass


class SendPicture(Action):
    pass


class Keepsakes:
    """They are made beforehand, as a share sheet opens only in the moment of a tap."""

    def __init__(
        self,
        *,
        outlet: Outlet,
        sharing: Sharing,
        tables: Tables,
        streaks: StreakKeeper,
        can_download: bool,
    ) -> None:
        self._outlet = outlet
        self._sharing = sharing
        self._tables = tables
        self._streaks = streaks
        self._can_download = can_download
        self._daily: DailyResult | None = None
        self._png, self._image = b"", NOTHING
        self.are_made = False

    def clear(self) -> None:
        """Forget those of the last game."""
        self._daily, self._png, self.are_made = None, b"", False

    async def make(self, game: Game) -> None:
        """Make them for a finished game. What could be made is offered even if this raises."""
        try:
            self._png = await self._sharing.render(result_picture(game, self._outlet.home))
            address = "data:image/png;base64," + b2a_base64(self._png, newline=False).decode()
            self._image = h("img.picture", src=address, alt=f"{headline(game)} {detail(game)}")
            if game.mode.dated:
                streak = await self._streaks.read()
                self._daily = await DailyResult.of(game, self._tables, streak.days)
        finally:
            self.are_made = True

    def daily(self) -> Child:
        """The daily game's grid, to copy or send."""
        return self._daily and self._daily.offer(self._outlet)

    def picture(self) -> Child:
        """The picture, to save or send."""
        can_send = self._sharing.can_send_pictures
        save = ".pill" if can_send else ".pill.strong"
        choices = h(
            "div.choices",
            self._can_download and button(save, SavePicture(), _("Save the picture")),
            can_send and button(".pill.strong", SendPicture(), _("Send the picture")),
        )
        return bool(self._png) and h("section.offer", h("h3", _("Picture")), self._image, choices)

    def save_picture(self) -> None:
        """Download it."""
        self._sharing.download(_FILE_NAME, self._png, "image/png")

    async def send_picture(self) -> bool:
        """Offer it to the share sheet. False if that could not open."""
        return await self._sharing.send_picture(_FILE_NAME, self._png)

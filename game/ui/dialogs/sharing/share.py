"""Sharing the game on the board, and opening a link that someone sent."""

from collections.abc import Awaitable, Callable

from game.engine.record import Record
from game.engine.state import State
from game.formats.links import can_challenge, write_code
from game.model.players import MAX_NAME, clean_name
from game.session.session import Session
from game.ui.actions.codec import Action, Typed
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.dialogs.outlet import Outlet
from game.ui.dialogs.pasting import FollowLink, PasteLink, Pasting
from game.ui.dialogs.sharing.keepsakes import Keepsakes, SavePicture, SendPicture
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.tasks import Tasks
from game.ui.text.names import player_names
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, select, text_field, waiting
from game.ui.widgets.markup import Child, button, h


class ChooseSender(Action):
    seat: int


class Sign(Typed):
    """The sender's name, as it is to stand in the link."""


class ShareDialog(Dialog):
    """Offers the game's links. They carry names, so the sender sees and chooses their own."""

    name = DialogName.SHARE

    def __init__(
        self,
        session: Session,
        position: Callable[[], State],
        follow: Callable[[str], Awaitable[bool]],
        outlet: Outlet,
        keepsakes: Keepsakes,
        tasks: Tasks,
    ) -> None:
        self._session = session
        self._position = position
        self._pasting = Pasting(follow, tasks)
        self._outlet = outlet
        self._keepsakes = keepsakes
        self._tasks = tasks
        self._game, self._state = session.game, position()
        self._seat = self._people[0]
        self._signatures: dict[int, str] = {}

    def opened(self) -> None:
        other_game = self._game.id != self._session.game.id
        self._game, self._state = self._session.game, self._position()
        if other_game:
            self._seat, self._signatures, self.scroll = self._people[0], {}, 0
        self._keepsakes.clear()
        self.load()

    @property
    def is_loaded(self) -> bool:
        return self._keepsakes.are_made or not self._game.state.over

    def load(self) -> None:
        if self._game.state.over:
            self._tasks.spawn(self._keepsakes.make(self._game))

    def title(self) -> str:
        return _("Share")

    def body(self) -> Child:
        if not self.is_loaded:
            return waiting()
        game, outlet = self._game, self._outlet
        later = h("p", _("When the game is over, you can challenge a friend to the same dice."))
        return [
            bool(self._state.dice) and game.mode.allows_help and outlet.position_offer(self._state),
            self._finished_game() if game.state.over else later,
            outlet.how_to_open(),
            self._pasting.form(),
        ]

    def handle(self, action: Action) -> None:
        match action:
            case ChooseSender(seat):
                self._seat = seat
            case Sign(name):
                self._signatures[self._seat] = name
            case SavePicture():
                self._keepsakes.save_picture()
                self.done = _("Saved.")
            case SendPicture():
                self._tasks.spawn(self._send_picture())
            case PasteLink() | FollowLink():
                self._pasting.handle(action)
            case _:
                super().handle(action)

    @property
    def _people(self) -> list[int]:
        players = self._game.record.players
        return [seat for seat, player in enumerate(players) if player.human] or [0]

    @property
    def _signature(self) -> str:
        return self._signatures.get(self._seat, self._game.record.players[self._seat].name)

    async def _send_picture(self) -> None:
        if not await self._keepsakes.send_picture():
            self.done = _("It could not be sent from here. Save the picture instead.")

    def _finished_game(self) -> Child:
        """What spoils nothing comes first; but an answer to a challenge is being waited for."""
        keepsakes, mode = self._keepsakes, self._game.mode
        if mode.dated:
            spoilers = h("summary", _("Links that give today's dice away"))
            return [keepsakes.daily(), keepsakes.picture(), h("details", spoilers, self._links())]
        if mode.own and (mode.answers or mode.invites):
            label = _("Send your answer") if mode.answers else _("Send your game")
            send = button(".pill.strong.wide", OpenDialog(DialogName.SEND), label)
            return [send, keepsakes.picture(), self._links()]
        return [keepsakes.picture(), self._links()]

    def _links(self) -> Child:
        game, outlet, record = self._game, self._outlet, self._signed()
        caveats, noted = game.shown_caveats, caveats_line(game)
        names = player_names(game.record.players, game.mode)
        senders = {seat: names[seat] for seat in self._people}
        name = text_field(Sign(""), self._signature, placeholder=_("Optional"), maxlength=MAX_NAME)
        replay = outlet.link("replay=" + write_code(game._replace(record=record).shown, caveats))
        offers = []
        if can_challenge(record) and not game.mode.invites:
            code = write_code(record.alone(self._seat), (caveats[self._seat],))
            about = _("They race you on the same dice. Several friends can answer it.")
            link = outlet.link(f"challenge={code}")
            offers.append(outlet.offer("challenge", _("Challenge a friend"), about, link))
        about = _("Opens this game and its review.")
        offers.append(outlet.offer("replay", _("Replay"), about, replay))
        return [
            len(senders) > 1 and labelled(_("Player"), select(ChooseSender, senders, self._seat)),
            labelled(_("Name in the link"), name),
            noted and h("p.note", _("The link also says: {caveats}", caveats=noted)),
            offers,
        ]

    def _signed(self) -> Record:
        players = list(self._game.record.players)
        players[self._seat] = players[self._seat]._replace(name=clean_name(self._signature))
        if friends := self._game.friends_game:  # What they are called here stays here.
            players[1] = players[1]._replace(name=friends.players[0].name)
        return self._game.record._replace(players=tuple(players))

"""Who sits where in the game on the board."""

from game.session.session import Session
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.dialogs.seats import SeatAction, Seats
from game.ui.shell.routing.dialog import Dialog
from game.ui.shell.routing.router import Router
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class ApplySeats(Action):
    pass


class SeatsDialog(Dialog):
    """Names guests, and puts one person in another's place. A pad's seats can be rearranged too.

    Only Done changes the game.
    """

    name = DialogName.SEATS

    def __init__(self, session: Session, seats: Seats, router: Router) -> None:
        self._session = session
        self._seats = seats
        self._router = router

    def opened(self) -> None:
        game, seats = self._session.game, self._seats
        seats.are_taken = True
        seats.begin_with(game.record.players)
        seats.can_rearrange = game.mode.real_dice and not game.finished
        seats.staying = {game.record.players[each.seat].lane for each in game.record.fillings}

    def title(self) -> str:
        return _("Seats")

    def body(self) -> Child:
        order = _("Play goes down the list.")
        return [
            h("p.note", _("To give a seat and its scores to someone else, tap both their names.")),
            self._seats.form(),
            self._seats.can_rearrange and h("p.note", order),
            button(".pill.wide", OpenDialog(DialogName.PEOPLE), _("Change a name or colour")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", ApplySeats(), _("Done"), id="start")

    def handle(self, action: Action) -> None:
        match action:
            case SeatAction():
                self._seats.handle(action)
            case ApplySeats():
                self._session.follow_other_tab()
                self._session.reseat(self._seats.enrolled())
                self._router.close()
            case _:
                super().handle(action)

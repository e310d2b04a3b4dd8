"""Who sits where in the game on the board."""

from game.session.session import Session
from game.ui.actions.codec import Action
from game.ui.actions.page import CloseDialog, DialogName, OpenDialog
from game.ui.dialogs.seats import SeatAction, Seats
from game.ui.shell.routing.dialog import Dialog
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class SeatsDialog(Dialog):
    """Names guests, and puts one person in another's place. A pad's seats can be rearranged too."""

    name = DialogName.SEATS

    def __init__(self, session: Session, seats: Seats) -> None:
        self._session = session
        self._seats = seats
        self._game_id = ""
        self._is_edited = False

    def opened(self) -> None:
        game, seats = self._session.game, self._seats
        self._game_id, self._is_edited = game.id, False
        seats.begin_with(game.record.players)
        seats.can_rearrange = game.mode.real_dice and not game.finished
        seats.staying = {game.record.players[each.seat].lane for each in game.record.fillings}

    def closing(self) -> None:
        self._session.follow_other_tab()
        if self._is_edited and self._session.game.id == self._game_id:
            self._is_edited, players = False, self._seats.enrolled()
            self._session.amend(lambda game: game.seating(players))

    def title(self) -> str:
        return _("Seats")

    def body(self) -> Child:
        order = _("Play goes down the list.")
        return [
            self._seats.form(),
            h("p.note", _("To give a seat and its scores to someone else, tap both their names.")),
            self._seats.can_rearrange and h("p.note", order),
            button(".pill.wide", OpenDialog(DialogName.PEOPLE), _("Change a name or colour")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", CloseDialog(self.name), _("Done"), id="start")

    def handle(self, action: Action) -> None:
        if isinstance(action, SeatAction):
            self._is_edited = True
            self._seats.handle(action)
        else:
            super().handle(action)

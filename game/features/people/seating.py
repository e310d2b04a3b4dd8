"""Who sits where in the game on the board."""

from game.model.origins import has_real_dice
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from game.ui.screen_parts.seats import SeatAction, Seats
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h


class ApplySeats(Action):
    pass


class SeatsScreen(Screen):
    """The form for who sits where in the game on the board. Only Done changes the game."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._seats = Seats(ctx)

    def opened(self) -> None:
        game, seats = self.game, self._seats
        seats.are_taken = True
        seats.begin_with(game.record.players)
        seats.can_rearrange = has_real_dice(game.origin) and not game.finished
        seats.staying = {game.record.players[each.seat].lane for each in game.record.fillings}

    def title(self) -> str:
        return _("Seats")

    def body(self) -> Child:
        order = _("Play goes down the list.")
        return [
            h("p.note", _("To give a seat and its scores to someone else, tap both their names.")),
            self._seats.form(self.game.state.rules),
            self._seats.can_rearrange and h("p.note", order),
            button(".pill.wide", OpenScreen(ScreenName.PEOPLE), _("Change a name or face")),
        ]

    def footer(self) -> Child:
        return button(".pill.strong.wide", ApplySeats(), _("Done"), id="start")

    def handle(self, action: Action) -> None:
        match action:
            case SeatAction():
                self._seats.handle(action)
            case ApplySeats():
                self.ctx.session.follow_other_tab()
                self.ctx.session.reseat(self._seats.with_people())
                self.ctx.router.close()
            case _:
                super().handle(action)

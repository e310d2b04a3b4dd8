"""Stepping through a reviewed game's decisions on the board."""

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep
from game.ui.actions.board import StepOn
from game.ui.actions.codec import Action
from game.ui.board.hint_panel import copy_button, marking
from game.ui.board.panels import panel
from game.ui.board.view import Board
from game.ui.scenes.decisions import DecisionScene
from game.ui.text.verdicts import decision_sentence
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join


class WalkScene(DecisionScene):
    """The move that was made is held or outlined, and the better one is marked."""

    def compose(self) -> Board:
        decision = self.decision
        move, state = decision.move, decision.state
        board = self.bare_board()._replace(
            held=holding(state.dice, move.faces) if isinstance(move, Keep) else NONE_HELD,
            fresh=None if isinstance(move, Keep) else (state.seat, move.box),
            coach=panel(h("div.said", h("p", self.sentence()), copy_button())),
            keypad=_steps(self.index + 1, len(self.reviewed.decisions)),
        )
        return marking(board, move if decision.grade == "best" else decision.best)

    def sentence(self) -> str:
        return decision_sentence(self.decision)

    def handle(self, action: Action) -> None:
        if isinstance(action, StepOn):
            self.step(action.by)
        else:
            super().handle(action)


def _steps(number: int, count: int) -> Html:
    back = join(icon("back"), h("span", _("Back")))
    place = h("small", _("{number} of {count}", number=number, count=count))
    onward = join(h("b", _("Next")), " ", place)
    return join(
        button(".side-button", StepOn(-1), back, enabled=number > 1, id="earlier"),
        button(".main-button", StepOn(1), onward, enabled=number < count, id="later"),
    )

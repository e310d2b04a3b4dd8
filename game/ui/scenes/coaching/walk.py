"""Stepping through a reviewed game's decisions on the board."""

from collections.abc import Callable

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep, State
from game.strategy.coach.review import Decision
from game.strategy.table import Table
from game.ui.actions.board import OpenReview, StepOn
from game.ui.actions.codec import Action
from game.ui.board.hint_panel import copy_button, marking
from game.ui.board.panels import panel
from game.ui.board.view import Board
from game.ui.scenes.coaching.decisions import Company, DecisionScene
from game.ui.text.verdicts import decision_sentence
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join


class WalkScene(DecisionScene):
    """The move that was made is held or outlined, and the better one is pointed out."""

    def __init__(
        self,
        company: Company,
        decisions: list[Decision],
        index: int,
        *,
        table: Table,
        back: Callable[[], None],
        say: Callable[[str], None],
    ) -> None:
        super().__init__(company, _("Review"), say)
        self._decisions = decisions
        self._index = index
        self._table = table
        self._back = back

    def position(self) -> State:
        return self._decisions[self._index].state

    def compose(self) -> Board:
        decision = self._decisions[self._index]
        move, state = decision.move, decision.state
        board = self.bare_board()._replace(
            held=holding(state.dice, move.faces) if isinstance(move, Keep) else NONE_HELD,
            fresh=None if isinstance(move, Keep) else (state.seat, move.box),
            coach=panel(h("div.said", h("p", self.sentence()), copy_button())),
            keypad=_steps(self._index + 1, len(self._decisions)),
            can_review=True,
        )
        return marking(board, move if decision.grade in ("best", "to-win") else decision.best)

    def sentence(self) -> str:
        return decision_sentence(self._decisions[self._index], self._table)

    def handle(self, action: Action) -> None:
        match action:
            case StepOn(by):
                self._index = max(0, min(self._index + by, len(self._decisions) - 1))
                self.say(self.sentence())
            case OpenReview():
                self._back()
            case _:
                super().handle(action)


def _steps(number: int, count: int) -> Html:
    back = join(icon("back"), h("span", _("Back")))
    place = h("small", _("{number} of {count}", number=number, count=count))
    onward = join(h("b", _("Next")), " ", place)
    return join(
        button(".side-button", StepOn(-1), back, enabled=number > 1, id="earlier"),
        button(".main-button", StepOn(1), onward, enabled=number < count, id="later"),
    )

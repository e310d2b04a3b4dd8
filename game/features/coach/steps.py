"""Stepping through a reviewed game's decisions on the board."""

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep, State
from game.features.coach.decisions import DecisionScene, Players
from game.features.coach.hint_panel import copy_button, suggesting
from game.features.coach.verdicts import decision_sentence
from game.strategy.coach.review import Decision
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.board.panels import panel
from game.ui.board.view import Board, Controls, DiceRow, LatestTurns
from game.ui.context import Context
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join


class StepOn(Action):
    """Go this many decisions on, or back."""

    repeatable = True
    by: int


class BackToReview(Action):
    pass


class StepScene(DecisionScene):
    """One decision of a review on the board, with the move made and the better one."""

    def __init__(
        self, ctx: Context, players: Players, decisions: list[Decision], index: int, table: Table
    ) -> None:
        super().__init__(ctx, players, _("Review"))
        self._decisions = decisions
        self._index = index
        self._table = table

    def position(self) -> State:
        return self._decisions[self._index].state

    def compose(self) -> Board:
        decision = self._decisions[self._index]
        move, state = decision.move, decision.state
        held = holding(state.dice, move.faces) if isinstance(move, Keep) else NONE_HELD
        dice = DiceRow(state.dice, held)
        steps = _steps(self._index + 1, len(self._decisions))
        said = panel(h("div.said", h("p", self.sentence()), copy_button()))
        best = move if decision.grade in ("best", "to-win") else decision.best
        return self.bare_board()._replace(
            dice=dice,
            latest=LatestTurns(None if isinstance(move, Keep) else (state.seat, move.box)),
            controls=Controls(review=BackToReview(), instead_of_roll=steps),
            beside=suggesting(said, best, dice),
        )

    def sentence(self) -> str:
        return decision_sentence(self._decisions[self._index], self._table)

    def handle(self, action: Action) -> None:
        match action:
            case StepOn(by):
                self._index = max(0, min(self._index + by, len(self._decisions) - 1))
                self.say(self.sentence())
            case BackToReview():
                self.ctx.router.back()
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

"""A review's worst mistakes, to try again."""

from collections.abc import Callable

from game.engine.dice import NONE_HELD, kept, toggled
from game.engine.state import Keep, Move, Score
from game.strategy.advice import ranked_moves
from game.strategy.table import Table
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.board.hint_panel import marking
from game.ui.board.panels import panel
from game.ui.board.view import Board
from game.ui.scenes.decisions import DecisionScene, Reviewed
from game.ui.text.reasons import reason
from game.ui.text.words import _, number
from game.ui.widgets.markup import Html, button, h


class PuzzleScene(DecisionScene):
    """The answer stays hidden until a move has been tried."""

    def __init__(
        self, reviewed: Reviewed, table: Table, back: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        super().__init__(reviewed, 0, back, say)
        self._table = table
        self._held = NONE_HELD
        self._reply = ""
        self._answer: Move | None = None

    def compose(self) -> Board:
        unsolved = self._answer is None
        can_hold = unsolved and self.decision.state.rolls_left > 0
        board = self.bare_board()._replace(
            held=self._held,
            can_score=unsolved,
            can_hold=can_hold,
            can_roll=can_hold and not all(self._held),
            coach=panel(h("p", self._reply or self.sentence()), self._reply and self._choices()),
        )
        return board if self._answer is None else marking(board, self._answer)

    def sentence(self) -> str:
        return _(
            "Puzzle {number} of {count}: find the best move.",
            number=self.index + 1,
            count=len(self.reviewed.decisions),
        )

    def handle(self, action: Action) -> None:
        state = self.decision.state
        match action:
            case actions.ToggleDie(slot):
                self._held = toggled(self._held, slot)
            case actions.RollDice():
                self._try(Keep(kept(state.dice, self._held)))
            case actions.ScoreBox(box=box):
                self._try(Score(box))
            case actions.Reveal():
                self._answer = self.decision.best
                self._tell(reason(self._table, state, self._answer))
            case actions.StepOn(by):
                self._held, self._reply, self._answer = NONE_HELD, "", None
                self.step(by)
            case _:
                super().handle(action)

    def _choices(self) -> Html:
        if self.index == len(self.reviewed.decisions) - 1:
            onward = button(".pill.strong", actions.OpenReview(), _("Done"))
        else:
            onward = button(".pill.strong", actions.StepOn(1), _("Next puzzle"))
        reveal = self._answer is None and button(".pill", actions.Reveal(), _("Show me"))
        return h("div.choices", reveal, onward)

    def _try(self, move: Move) -> None:
        state = self.decision.state
        lost = next(entry.lost for entry in ranked_moves(self._table, state) if entry.move == move)
        if lost:
            self._tell(_("Not quite: that loses {lost} points. Try again.", lost=number(lost, 2)))
        else:
            self._answer = move
            self._tell(_("Right!") + " " + reason(self._table, state, move))

    def _tell(self, reply: str) -> None:
        self._reply = reply
        self.say(reply)

"""A review's worst mistakes, to try again."""

from typing import TYPE_CHECKING

from game.engine.dice import NONE_HELD, kept, toggled
from game.engine.state import Keep, Move, Score
from game.strategy.advice import ranked_moves
from game.strategy.review import Decision
from game.strategy.table import Table
from game.ui import browser
from game.ui.board import Board
from game.ui.hint import marking
from game.ui.markup import button, h
from game.ui.panels import panel
from game.ui.reasons import reason
from game.ui.scenes.walk import DecisionScene
from game.ui.text.words import _, number

if TYPE_CHECKING:
    from game.ui.screens.review import Screen as Review


class PuzzleScene(DecisionScene):
    """The answer stays hidden until a move has been tried."""

    def __init__(self, review: "Review", decisions: list[Decision], table: Table) -> None:
        super().__init__(review, decisions)
        self._table = table
        self._held = NONE_HELD
        self._reply = ""
        self._answer: Move | None = None

    def compose(self) -> Board:
        """The position, ready to be played, with the reply to the last try."""
        state, unsolved = self.decision.state, self._answer is None
        last = self.index == len(self.decisions) - 1
        choices = bool(self._reply) and h(
            "div.choices",
            unsolved and button(".pill", "reveal", _("Show me")),
            button(
                ".pill.strong",
                "review" if last else "next",
                _("Done") if last else _("Next puzzle"),
            ),
        )
        board = self.bare_board()._replace(
            held=self._held,
            can_score=unsolved,
            can_hold=unsolved and state.rolls_left > 0,
            can_roll=unsolved and state.rolls_left > 0 and not all(self._held),
            can_review=True,
            coach=panel(h("p", self._reply or self.sentence()), choices),
        )
        return board if self._answer is None else marking(board, self._answer)

    def sentence(self) -> str:
        """The task."""
        return _(
            "Puzzle {number} of {count}: find the best move.",
            number=self.index + 1,
            count=len(self.decisions),
        )

    def on_die(self, slot: str) -> None:
        """Hold a die, or release it."""
        self._held = toggled(self._held, int(slot))

    def on_roll(self, _arg: str) -> None:
        """Try keeping the held dice."""
        self._try(Keep(kept(self.decision.state.dice, self._held)))

    def on_box(self, cell: str) -> None:
        """Try a box."""
        self._try(Score(cell.split()[1]))

    def on_reveal(self, _arg: str) -> None:
        """Give the answer."""
        self._answer = self.decision.best
        self._say(reason(self._table, self.decision.state, self._answer))

    def on_next(self, _arg: str) -> None:
        """Go to the next puzzle."""
        self.index += 1
        self._held, self._reply, self._answer = NONE_HELD, "", None
        browser.announce(self.sentence())

    def _try(self, move: Move) -> None:
        state = self.decision.state
        lost = next(entry.lost for entry in ranked_moves(self._table, state) if entry.move == move)
        if lost:
            self._say(_("Not quite: that loses {lost} points. Try again.", lost=number(lost, 2)))
        else:
            self._answer = move
            self._say(_("Right!") + " " + reason(self._table, state, move))

    def _say(self, reply: str) -> None:
        self._reply = reply
        browser.announce(reply)

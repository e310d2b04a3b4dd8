"""Stepping through a reviewed game's decisions on the board."""

from typing import TYPE_CHECKING

from game.engine.dice import NONE_HELD, holding
from game.engine.state import Keep
from game.strategy.review import Decision
from game.ui import browser
from game.ui.board import Board
from game.ui.hint import copy_button, marking
from game.ui.icons import icon
from game.ui.markup import button, h, join
from game.ui.panels import panel
from game.ui.scenes.scene import Scene
from game.ui.text.words import _
from game.ui.verdicts import decision_sentence

if TYPE_CHECKING:
    from game.ui.screens.review import Screen as Review


class DecisionScene(Scene):
    """Shows one of a review's decisions at a time, and leads back to the review."""

    def __init__(self, review: "Review", decisions: list[Decision], index: int = 0) -> None:
        super().__init__(review.stage)
        self.review = review
        self.decisions = decisions
        self.index = index

    @property
    def decision(self) -> Decision:
        """The decision on the board."""
        return self.decisions[self.index]

    def sentence(self) -> str:
        """What a screen reader hears as the decision comes up."""
        raise NotImplementedError

    def bare_board(self) -> Board:
        """The position as the player had it."""
        state = self.decision.state
        players, names = self.review.record.players, self.review.names
        return Board(
            players, names, state, "over", viewed=state.seat, dice=state.dice, label=_("Review")
        )

    def on_review(self, _arg: str) -> None:
        """Back to the review."""
        self.stage.detour = None
        self.stage.show(self.review)


class WalkScene(DecisionScene):
    """The move that was made is held or outlined, and the better one is marked."""

    def compose(self) -> Board:
        """The position, the move and the verdict."""
        decision, last = self.decision, len(self.decisions) - 1
        move, state = decision.move, decision.state
        board = self.bare_board()._replace(
            held=holding(state.dice, move.faces) if isinstance(move, Keep) else NONE_HELD,
            fresh=None if isinstance(move, Keep) else (state.seat, move.box),
            can_review=True,
            coach=panel(h("div.said", h("p", self.sentence()), copy_button())),
            keypad=join(
                button(
                    ".side-button",
                    "step",
                    icon("back"),
                    h("span", _("Back")),
                    arg=-1,
                    enabled=self.index > 0,
                    id="earlier",
                ),
                button(
                    ".main-button",
                    "step",
                    h("b", _("Next")),
                    " ",
                    h("small", _("{number} of {count}", number=self.index + 1, count=last + 1)),
                    arg=1,
                    enabled=self.index < last,
                    id="later",
                ),
            ),
        )
        return marking(board, move if decision.grade == "best" else decision.best)

    def sentence(self) -> str:
        """The verdict on the decision."""
        return decision_sentence(self.decision)

    def on_step(self, step: str) -> None:
        """Go to the next decision, or the one before."""
        self.index += int(step)
        browser.announce(self.sentence())

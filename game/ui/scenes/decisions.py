"""What a review's steps and its puzzles share."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.record import Player
from game.engine.state import State
from game.strategy.review import Decision
from game.ui.actions.board import OpenReview
from game.ui.actions.codec import Action
from game.ui.board.view import OVER, Board
from game.ui.shell.routing.scene import Scene
from game.ui.text.words import _


class Reviewed(NamedTuple):
    """Some decisions of a finished game, and who played in it."""

    players: tuple[Player, ...]
    names: tuple[str, ...]
    decisions: list[Decision]


class DecisionScene(Scene):
    """Shows one decision at a time, and leads back to the review."""

    def __init__(
        self, reviewed: Reviewed, index: int, back: Callable[[], None], say: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.reviewed = reviewed
        self.index = index
        self.say = say
        self._back = back

    @property
    def decision(self) -> Decision:
        """The decision on the board."""
        return self.reviewed.decisions[self.index]

    def position(self) -> State:
        return self.decision.state

    def sentence(self) -> str:
        """What a screen reader hears as the decision comes up."""
        raise NotImplementedError

    def bare_board(self) -> Board:
        """The position as the player had it."""
        state = self.decision.state
        return Board(
            self.reviewed.players,
            self.reviewed.names,
            state,
            OVER,
            viewed=state.seat,
            dice=state.dice,
            label=_("Review"),
            can_review=True,
        )

    def step(self, by: int) -> None:
        """Go on to another decision, or back."""
        self.index = max(0, min(self.index + by, len(self.reviewed.decisions) - 1))
        self.say(self.sentence())

    def handle(self, action: Action) -> None:
        if isinstance(action, OpenReview):
            self._back()
        else:
            super().handle(action)

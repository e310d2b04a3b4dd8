"""What every scene has in common."""

from typing import TYPE_CHECKING

from game.engine.dice import DICE
from game.engine.state import State
from game.ui.board import Board

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene:
    """Says what the board shows. The board's buttons call its `on_<action>` methods."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.viewed: int | None = None
        """The seat that the player asked to see, where the card shows one at a time."""

    def board(self) -> Board:
        """The board now."""
        board = self.compose()
        return board if self.viewed is None else board._replace(viewed=self.viewed)

    def compose(self) -> Board:
        """The board as the scene would have it."""
        raise NotImplementedError

    def on_view(self, seat: str) -> None:
        """Show a seat's column."""
        self.viewed = int(seat)

    def on_die(self, slot: str) -> None:
        """A die was tapped."""

    def on_digit(self, digit: str) -> None:
        """A key from 1 to 6 was pressed."""
        if int(digit) <= DICE and self.compose().can_hold:
            self.on_die(str(int(digit) - 1))

    async def on_copy_position(self, _arg: str) -> None:
        """Share the position on the board."""
        from game.ui.screens.position import copy_position

        await copy_position(self.stage, self.position())

    def position(self) -> State:
        """The state that a position link to this scene holds."""
        return self.compose().state

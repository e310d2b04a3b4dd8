"""The base class of everything that is given the context."""

from typing import TYPE_CHECKING

from game.model.game import Game
from game.model.people import Roster

if TYPE_CHECKING:
    from game.ui.context import Context


class Part:
    """A piece of the interface, which reaches all others through `ctx`."""

    def __init__(self, ctx: "Context") -> None:
        self.ctx = ctx

    @property
    def game(self) -> Game:
        """The game on the board."""
        return self.ctx.session.game

    @property
    def roster(self) -> Roster:
        """The people who are known on this device."""
        return self.ctx.games.people.read()

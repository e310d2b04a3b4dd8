"""How a turn ends after a move, with the best moves from then on."""

from collections import defaultdict
from collections.abc import Callable

from game.engine.rules import Placement
from game.engine.state import Keep, Move, State
from game.strategy.turn import Turn


class Prospect:
    """Every way in which a turn can end after one move: the dice, their box, and the chance."""

    def __init__(self, turn: Turn, state: State, move: Move) -> None:
        if isinstance(move, Keep):
            self.endings = turn.outcomes(move, state.rolls_left)
        else:
            self.endings = [(state.dice, state.placement(move), 1.0)]
        self.placements: dict[Placement, float] = defaultdict(float)
        for _dice, placement, chance in self.endings:
            self.placements[placement] += chance

    def mean(self, measure: Callable[[Placement], float]) -> float:
        """The mean of a figure for what gets written; of a truth, its chance."""
        return sum([chance * measure(each) for each, chance in self.placements.items()])

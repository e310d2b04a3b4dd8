"""The computer's choice of move."""

from game.engine.state import Move, State
from game.strategy.table import Table
from game.strategy.turn import best_average


def choose(level: str, state: State, table: Table, odds: object) -> Move:
    """The move that a level makes with dice on the table: a pure function of its arguments."""
    return best_average(table, state.card).moves(state.dice, state.rolls_left)[0][0]

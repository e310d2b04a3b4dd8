"""How moves compare: by points, and by the chance of winning."""

from typing import TYPE_CHECKING, NamedTuple

from game.engine.state import Move, State
from game.strategy.table import Table
from game.strategy.turn import best_average

if TYPE_CHECKING:
    from game.strategy.odds import Odds

EQUAL = 0.02
"""Moves this close are equal: the table cannot tell them apart."""

WIN_EDGE = 0.01
"""The least gain in a forecast chance of winning that is beyond the forecast's error."""

_EXACT_EDGE = 0.0005  # On the game's last turn there is no error, only gains too small to name.


class Ranked(NamedTuple):
    """A legal move, its expected final score, and the points it loses (0 if it equals the best)."""

    move: Move
    expected: float
    lost: float


def ranked_moves(table: Table, state: State) -> list[Ranked]:
    """Every legal move, best first."""
    moves = best_average(table, state.card).moves(state.dice, state.rolls_left)
    best = moves[0][1]
    return [
        Ranked(move, value, best - value if best - value >= EQUAL else 0) for move, value in moves
    ]


def wins_more(state: State, chance: float, other: float) -> bool:
    """Whether one move's chance of winning is surely above another's."""
    is_exact = sum([card.turns_left for card in state.cards]) == 1
    return chance >= other + (_EXACT_EDGE if is_exact else WIN_EDGE)


def plays_to_win(odds: "Odds", state: State, move: Move, best: Move) -> bool:
    """Whether `move` surely wins more often than `best`, the move with the best average."""
    chances = dict(odds.moves(state))
    return wins_more(state, chances[move], chances[best])

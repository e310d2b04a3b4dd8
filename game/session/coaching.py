"""Whether the coach should ask before a move is made."""

from typing import NamedTuple

from game.engine.state import Move, State
from game.session.tables import Tables
from game.strategy.advice import plays_to_win, ranked_moves


class Doubt(NamedTuple):
    """A costly move, and the points it loses."""

    move: Move
    lost: float
    to_win: bool = False
    """It loses them for a better chance of winning, so it is praised and not questioned."""


async def doubt_about(tables: Tables, state: State, move: Move, limit: float) -> Doubt | None:
    """A doubt, if the move loses more than `limit` points."""
    ranked = ranked_moves(await tables.values(state.rules), state)
    lost = next(entry.lost for entry in ranked if entry.move == move)
    if lost <= limit:
        return None
    if len(state.cards) > 1:
        odds = await tables.odds(state.rules)
        if plays_to_win(odds, state, move, ranked[0].move):
            return Doubt(move, lost, to_win=True)
    return Doubt(move, lost)

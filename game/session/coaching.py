"""What the coach has to say in a game: before a move is made, and after a turn."""

from typing import NamedTuple

from game.engine.record import Record
from game.engine.state import Move, State
from game.session.tables import Tables
from game.strategy.coach.advice import plays_to_win, ranked_moves
from game.strategy.coach.review import Decision, last_turn
from game.strategy.turn import think_ahead


class Doubt(NamedTuple):
    """A costly move, and the points it loses; None if the table to judge it by cannot be had."""

    state: State
    move: Move
    lost: float | None
    to_win: bool = False
    """It loses them for a better chance of winning, so it is praised and not questioned."""


async def doubt_about(tables: Tables, record: Record, move: Move, limit: float) -> Doubt | None:
    """A doubt, unless the move is known to lose less than `limit` points. It never waits long."""
    state = record.state
    table = await tables.values_soon(state.rules)
    if not table:
        return Doubt(state, move, None)
    await think_ahead(table, state)
    ranked = ranked_moves(table, state)
    lost = next(entry.lost for entry in ranked if entry.move == move)
    if lost < limit:
        return None
    to_win = record.is_contest and await _is_to_win(tables, state, move, ranked[0].move)
    return Doubt(state, move, lost, to_win)


async def worst_of_turn(tables: Tables, record: Record) -> Decision | None:
    """The costliest mistake of the turn that has just ended. Raises RefusedError."""
    decisions = last_turn(record, await tables.values(record.state.rules))
    for decision in sorted(decisions, key=lambda each: -each.lost):
        state, move, best, *_rest = decision
        if decision.faulty and not (
            record.is_contest and await _is_to_win(tables, state, move, best)
        ):
            return decision
    return None


async def _is_to_win(tables: Tables, state: State, move: Move, best: Move) -> bool:
    odds = await tables.odds_soon(state.rules)
    return odds is not None and plays_to_win(odds, state, move, best)

"""Playing a game to its end by some way of choosing."""

from collections.abc import Callable, Iterator

from game.engine.dice import holding
from game.engine.record import Record
from game.engine.state import Keep, Move, State


def played_out(
    record: Record, choose: Callable[[State], Move]
) -> Iterator[tuple[State, Move, Record]]:
    """Each decision from here on: the state before it, the move, and the game after it."""
    while not record.state.over:
        if not record.state.dice:
            record = record.then(record.next_roll())
        state = record.state
        move = choose(state)
        if isinstance(move, Keep):
            record = record.then(record.next_roll(holding(state.dice, move.faces)))
        else:
            record = record.then(move)
        yield state, move, record

"""Seeded games between computer players, played through the real engine."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.engine.dice import DICE, ROLLS, die, holding
from game.engine.rules import Rules
from game.engine.state import Keep, Move, Roll, State
from game.strategy.levels import needs_odds
from game.strategy.odds import Odds, odds_files
from game.strategy.opponents import choose
from game.strategy.table import Table, table_file
from tools.paths import ASSETS


@cache
def shipped_table(rules: Rules) -> Table:
    """The table in assets/."""
    return Table(rules, (ASSETS / table_file(rules)).read_bytes())


@cache
def shipped_odds(rules: Rules) -> Odds:
    """The win chances in assets/."""
    return Odds(shipped_table(rules), [(ASSETS / name).read_bytes() for name in odds_files(rules)])


def decisions(
    rules: Rules, levels: Sequence[str], seed: str
) -> Iterator[tuple[State, Move, State]]:
    """Each decision of a game: the state before it, the move, and the state that it led to."""
    table = shipped_table(rules)
    odds = shipped_odds(rules) if any(map(needs_odds, levels)) else None
    state = State.new(rules, len(levels))
    while not state.over:
        before = state if state.dice else _roll(state, Keep(()), seed)
        move = choose(levels[before.seat], before, table, odds)
        state = _roll(before, move, seed) if isinstance(move, Keep) else before.apply(move)
        yield before, move, state


def _roll(state: State, keep: Keep, seed: str) -> State:
    dice = state.dice or (0,) * DICE
    held = holding(dice, keep.faces)
    throw = (seed, state.seat, state.card.turns_played, ROLLS - state.rolls_left)
    faces = tuple(dice[slot] if held[slot] else die(*throw, slot) for slot in range(DICE))
    return state.apply(Roll(faces, held))

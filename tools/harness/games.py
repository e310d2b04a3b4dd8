"""Seeded games between computer players, played through the real engine."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from game.engine.record import Player, Record
from game.engine.rule_sets import RULES
from game.engine.rules import Rules
from game.engine.state import Move, State
from game.strategy.bonuses import Bonuses, SolvedBonuses
from game.strategy.evaluators import evaluator, open_table
from game.strategy.files import bonuses_file, odds_file, table_file
from game.strategy.levels import needs_odds
from game.strategy.odds import Odds
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from game.strategy.solved_table import SolvedTable
from game.strategy.table import Table
from tools.paths import ASSETS


@cache
def shipped_table(rules: Rules) -> Table:
    """The table in assets/."""
    return open_table(rules, (ASSETS / table_file(rules)).read_bytes())


def solved_table(rules: Rules) -> SolvedTable:
    """The same, for rules whose table is exact."""
    return cast("SolvedTable", shipped_table(rules))


@cache
def shipped_odds(rules: Rules) -> Odds:
    """The win chances in assets/."""
    return Odds(solved_table(rules), (ASSETS / odds_file(rules)).read_bytes())


@cache
def shipped_bonuses(rules: Rules) -> Bonuses:
    """The data in assets/ that is behind the coach's reasons."""
    if not evaluator(rules).is_exact:
        return Bonuses(shipped_table(rules))
    return SolvedBonuses(solved_table(rules), (ASSETS / bonuses_file(rules)).read_bytes())


def decisions(
    rules: Rules, levels: Sequence[str], seed: str
) -> Iterator[tuple[State, Move, State]]:
    """Each decision of a game: the state before it, the move, and the state that it led to."""
    table = shipped_table(rules)
    odds = shipped_odds(rules) if any(map(needs_odds, levels)) else None
    players = tuple(Player(level, lane=seat) for seat, level in enumerate(levels))
    record = Record.replay(players, seed, State.new(rules, len(levels)))
    steps = played_out(record, lambda state: choose(levels[state.seat], state, table, odds))
    return ((state, move, after.state) for state, move, after in steps)


SOLVED_RULES = [rules for rules in RULES.values() if evaluator(rules).is_exact]

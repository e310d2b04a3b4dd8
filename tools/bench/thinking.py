"""How long the computer thinks. Standard library only, as thinking.mjs runs it in Pyodide."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from game.engine.rules import Rules
from game.engine.state import Score, State
from game.strategy.files import odds_file, table_file
from game.strategy.odds import Odds
from game.strategy.opponents import choose
from game.strategy.solved_table import SolvedTable
from tools.harness.games import SOLVED_RULES, decisions
from tools.paths import ASSETS


class _Watch:
    """Collects milliseconds by the name of the job."""

    def __init__(self) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = perf_counter()
        yield
        self.times[name].append(1000 * (perf_counter() - start))


def timings() -> dict[str, list[float]]:
    """Milliseconds for each job, over games for two and for six under every solved rule set."""
    watch = _Watch()
    for rules in SOLVED_RULES:
        for players in (2, 6):
            _time_game(watch, rules, players)
            gc.collect()  # The page never discards its data, so freeing it is not to be timed.
    return watch.times


def _time_game(watch: _Watch, rules: Rules, players: int) -> None:
    """Time each turn of a game, from files just opened so that unpacking them is counted."""
    turns: list[list[State]] = [[]]
    for state, move, _ in decisions(rules, ["optimal"] * players, rules.id):
        turns[-1].append(state)
        if isinstance(move, Score):
            turns.append([])
    turns.pop()
    values, forecasts = [
        (ASSETS / name).read_bytes() for name in (table_file(rules), odds_file(rules))
    ]
    with watch.timing("Opening the data and valuing a card"):
        table = SolvedTable(rules, values)
        odds, meter = Odds(table, forecasts), Odds(table, forecasts)
        table.expected(turns[-1][0].card)
    for turn in turns:
        with watch.timing(f"Win chances between turns, {players} players"):
            meter.chances(State.before_roll(turn[0].cards, turn[0].seat))
        for level in ("optimal", "hard", "champion"):
            with watch.timing(f"A turn of {level}, {players} players"):
                for state in turn:
                    choose(level, state, table, odds)

"""What the weaker levels average, with the luck of the dice taken out."""

from statistics import fmean

from game.engine.record import Player, Record
from game.engine.state import Move, State
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from game.strategy.styles import STYLES
from game.strategy.table import Table
from game.strategy.turn import best_average

GAMES = 800


def level_averages(table: Table, games: int) -> dict[str, float]:
    """The average of each level that plays for points. Optimal's is exact."""
    weaker = {level: fmean(scores_without_luck(level, table, games)) for level in STYLES}
    return {level: round(mean, 1) for level, mean in weaker.items()} | {"optimal": table.par}


def scores_without_luck(level: str, table: Table, games: int) -> list[float]:
    """For each seeded solo game, the best average less what the level's decisions gave away."""

    def score(seed: int) -> float:
        start = Record.replay((Player(level),), str(seed), State.new(table.rules, 1))
        steps = played_out(start, lambda state: choose(level, state, table, None))
        return table.par - sum(points_lost(table, state, move) for state, move, _after in steps)

    return [score(seed) for seed in range(games)]


def points_lost(table: Table, state: State, move: Move) -> float:
    """By how much a move lowers the expected final score."""
    moves = best_average(table, state.card).moves(state.dice, state.rolls_left)
    return moves[0][1] - dict(moves)[move]

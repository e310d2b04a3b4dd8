"""What the weaker levels average, with the luck of the dice taken out."""

from collections.abc import Iterator
from statistics import fmean

from game.engine.record import Player, Record
from game.engine.state import Keep, Move, State
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from game.strategy.styles import STYLES
from game.strategy.table import Table
from game.strategy.turn import best_average

GAMES = 800


def level_averages(table: Table, games: int) -> dict[str, float]:
    """The average of each level that plays for points. Optimal's is the table's par."""
    weaker = {level: fmean(scores_without_luck(level, table, games)) for level in STYLES}
    return {level: round(mean, 1) for level, mean in weaker.items()} | {"optimal": table.par}


def play_solo(level: str, table: Table, seed: int) -> Iterator[tuple[State, Move, Record]]:
    """The decisions of a level's seeded solo game."""
    start = Record.replay((Player(level),), str(seed), State.new(table.rules, 1))
    return played_out(start, lambda state: choose(level, state, table, None))


def scores_without_luck(level: str, table: Table, games: int) -> list[float]:
    """For each seeded solo game, its score less what each roll added to the value of its turn.

    A roll adds nothing on average, however rough the table is, so the mean has no bias.
    """

    def score(seed: int) -> float:
        luck, before = 0.0, None
        for state, move, _after in (steps := list(play_solo(level, table, seed))):
            turn = best_average(table, state.card)
            before = turn.value((), state.card.rolls) if before is None else before
            luck += turn.value(state.dice, state.rolls_left) - before
            is_keep = isinstance(move, Keep)
            before = dict(turn.moves(state.dice, state.rolls_left))[move] if is_keep else None
        return steps[-1][2].state.card.total - luck

    return [score(seed) for seed in range(games)]


def points_lost(table: Table, state: State, move: Move) -> float:
    """By how much a move lowers the expected final score."""
    moves = best_average(table, state.card).moves(state.dice, state.rolls_left)
    return moves[0][1] - dict(moves)[move]

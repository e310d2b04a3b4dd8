"""Measuring the shipped players, with the luck of the dice taken out as far as it can be."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from game.engine.card import Card
from game.engine.dice import ROLLS
from game.engine.rules import Placement, Rules
from game.engine.state import Move, Score, State
from game.strategy.turn import best_average
from tools.harness.games import decisions, shipped_odds, shipped_table
from tools.solver.model import Model, model_of
from tools.solver.policy import Policy
from tools.solver.spread import Stage, final_scores, stages
from tools.solver.values import solve


class Estimate(NamedTuple):
    """A mean and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, samples: Iterable[float]) -> "Estimate":
        """The estimate from independent samples."""
        values = list(samples)
        return cls(fmean(values), stdev(values) / len(values) ** 0.5)


class Match(NamedTuple):
    """Champion against optimal. Win rates count a draw half."""

    win_rate: Estimate  # From the exact win chances before and after each of Champion's turns.
    games_won: Estimate  # From the results alone.
    average: Estimate  # Champion's score.
    chance_errors: list[float]  # How far each win chance shown between turns was from exact.


def average_score(level: str, rules: Rules, games: int) -> Estimate:
    """A level's average in solo games: the best average, less what its decisions give away."""
    par = shipped_table(rules).par
    return Estimate.of(
        par - sum(points_lost(state, move) for state, move, _ in decisions(rules, [level], str(n)))
        for n in range(games)
    )


def points_lost(state: State, move: Move) -> float:
    """By how much a move lowers the expected final score."""
    moves = best_average(shipped_table(state.rules), state.card).moves(state.dice, state.rolls_left)
    return moves[0][1] - dict(moves)[move]


class _ChampionTurn(NamedTuple):
    """The cards before a turn of Champion's, how it could end, and the win chance shown."""

    seed: int
    own: Card
    other: Card
    endings: dict[Placement, float]
    shown: float


class _ChampionGame(NamedTuple):
    """Champion's share of the win, its score without luck, and its turns."""

    won: float
    score: float
    turns: list[_ChampionTurn]


def match(rules: Rules, seeds: int) -> Match:
    """Two games on each seed, with Champion in either seat."""
    pairs = [[_play(rules, seed, seat) for seat in (0, 1)] for seed in range(seeds)]
    turns = [turn for pair in pairs for game in pair for turn in game.turns]
    gains, errors = _judge(model_of(rules), turns)
    return Match(
        win_rate=Estimate.of(0.5 + gain / 2 for gain in gains),
        games_won=Estimate.of(fmean(game.won for game in pair) for pair in pairs),
        average=Estimate.of(fmean(game.score for game in pair) for pair in pairs),
        chance_errors=errors,
    )


def _play(rules: Rules, seed: int, seat: int) -> _ChampionGame:
    """One game with Champion in this seat and Optimal in the other."""
    odds, score, turns = shipped_odds(rules), shipped_table(rules).par, []
    levels = ["champion" if each == seat else "optimal" for each in (0, 1)]
    game = list(decisions(rules, levels, str(seed)))
    for state, move, _ in game:
        if state.seat != seat:
            continue
        score -= points_lost(state, move)
        if isinstance(move, Score):
            endings = odds.playing_to_win(state).endings((), ROLLS)
            shown = odds.chances(State(state.cards, seat))[seat]
            turns.append(_ChampionTurn(seed, state.card, state.cards[1 - seat], endings, shown))
    _, _, end = game[-1]
    return _ChampionGame(1 / len(end.winners) if seat in end.winners else 0, score, turns)


def _judge(model: Model, turns: list[_ChampionTurn]) -> tuple[list[float], list[float]]:
    """The exact win chance that Champion's turns added on each seed, and the errors in those shown.

    The exact distributions are too large to keep, so turns are judged as their stage comes by.
    """
    gains: dict[int, float] = defaultdict(float)
    errors = []
    later: Stage = {}
    for turns_left, stage in enumerate(stages(Policy(model, solve(model)))):
        at_hand, later = later | stage, stage
        for turn in (turn for turn in turns if turn.own.turns_left == turns_left):
            other = final_scores(model, at_hand, turn.other)
            wins = np.cumsum(other) - other / 2
            before = float(final_scores(model, at_hand, turn.own) @ wins)
            after = sum(
                chance * float(final_scores(model, at_hand, turn.own.after(placement)) @ wins)
                for placement, chance in turn.endings.items()
            )
            gains[turn.seed] += after - before
            errors.append(abs(turn.shown - (before if turn.other.turns_left else after)))
    return list(gains.values()), errors

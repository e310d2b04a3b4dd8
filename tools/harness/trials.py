"""Measuring the shipped players, with the luck of the dice taken out as far as it can be."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.card import Card
from game.engine.rules import Placement, Rules
from game.engine.state import Score, State
from game.strategy.coach.advice import ranked_moves, wins_more
from game.strategy.coach.prospects import Prospect
from tools.harness.games import decisions, shipped_odds, shipped_table
from tools.solver.levels import points_lost, scores_without_luck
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
    """Champion against optimal players. A draw is shared."""

    win_rate: Estimate  # From the exact win chances before and after each of Champion's turns.
    games_won: Estimate  # From the results alone.
    average: Estimate  # Champion's score.
    chance_errors: list[float]  # How far each win chance shown between turns was from exact.


def average_score(level: str, rules: Rules, games: int) -> Estimate:
    """A level's average in solo games: the best average, less what its decisions give away."""
    return Estimate.of(scores_without_luck(level, shipped_table(rules), games))


class _ChampionTurn(NamedTuple):
    """The cards before a turn of Champion's, how it could end, and the win chance shown."""

    seed: int
    own: Card
    others: tuple[Card, ...]
    endings: dict[Placement, float]
    shown: float


class _ChampionGame(NamedTuple):
    """Champion's share of the win, its score without luck, and its turns."""

    won: float
    score: float
    turns: list[_ChampionTurn]


def match(rules: Rules, seeds: int, players: int = 2) -> Match:
    """On each seed, a game with Champion in every seat."""
    rounds = [
        [_play(rules, seed, seat, players) for seat in range(players)] for seed in range(seeds)
    ]
    turns = [turn for games in rounds for game in games for turn in game.turns]
    gains, errors = _judge(model_of(rules), turns)
    return Match(
        win_rate=Estimate.of((1 + gain) / players for gain in gains),
        games_won=Estimate.of(fmean(game.won for game in games) for games in rounds),
        average=Estimate.of(fmean(game.score for game in games) for games in rounds),
        chance_errors=errors,
    )


def praised_gains(rules: Rules, seeds: int) -> list[float]:
    """The exact gain in win chance of every move that the coach would call a play for the win.

    All legal moves are tried, in games of Medium against Optimal.
    """
    odds, table, turns = shipped_odds(rules), shipped_table(rules), list[_ChampionTurn]()
    for seed in range(seeds):
        for state, _move, _after in decisions(rules, ["medium", "optimal"], str(seed)):
            (best, *others), chances = ranked_moves(table, state), dict(odds.moves(state))
            for entry in others:
                if entry.lost and wins_more(state, chances[entry.move], chances[best.move]):
                    for move in (entry.move, best.move):
                        endings = Prospect(odds.turn(state), state, move).placements
                        rival = (state.cards[1 - state.seat],)
                        turns.append(_ChampionTurn(len(turns), state.card, rival, endings, 0))
    gains, _errors = _judge(model_of(rules), turns)
    return [praised - usual for praised, usual in zip(gains[::2], gains[1::2], strict=True)]


def _play(rules: Rules, seed: int, seat: int, players: int) -> _ChampionGame:
    """One game with Champion in this seat and Optimal in the others."""
    odds, score, turns = shipped_odds(rules), shipped_table(rules).par, []
    levels = ["champion" if each == seat else "optimal" for each in range(players)]
    game = list(decisions(rules, levels, str(seed)))
    for state, move, _ in game:
        if state.seat != seat:
            continue
        score -= points_lost(odds.table, state, move)
        if isinstance(move, Score):
            endings = odds.playing_to_win(state).endings((), rules.rolls)
            shown = odds.chances(State.before_roll(state.cards, seat))[seat]
            others = state.cards[:seat] + state.cards[seat + 1 :]
            turns.append(_ChampionTurn(seed, state.card, others, endings, shown))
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
            wins = _wins([final_scores(model, at_hand, card) for card in turn.others])
            before = float(final_scores(model, at_hand, turn.own) @ wins)
            after = sum(
                chance * float(final_scores(model, at_hand, turn.own.after(placement)) @ wins)
                for placement, chance in turn.endings.items()
            )
            gains[turn.seed] += after - before
            is_last = turns_left == 1 and not any(card.turns_left for card in turn.others)
            errors.append(abs(turn.shown - (after if is_last else before)))
    return [gains[seed] for seed in sorted(gains)], errors


def _wins(others: list[NDArray[np.float64]]) -> NDArray[np.float64]:
    """The share of the win with each final score. A lot from 0 to 1 settles a draw."""
    lots, weights = np.polynomial.legendre.leggauss(len(others))
    beaten = [
        np.prod([np.cumsum(each) - each * (lot + 1) / 2 for each in others], 0) for lot in lots
    ]
    return np.asarray(weights / 2 @ np.array(beaten))

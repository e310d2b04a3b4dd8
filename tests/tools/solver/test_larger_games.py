"""The compiled solvers of the larger games, held to turns that are solved through the engine."""

import random
from functools import reduce

import numpy as np
import pytest

from game.engine.card import Card
from game.engine.rule_sets import RULES
from game.engine.rules import Placement
from game.strategy.evaluators import open_table
from game.strategy.turn import Turn, best_average
from tests.strategy.positions import random_card
from tools.harness.games import shipped_table
from tools.solver import estimates
from tools.solver.columns import UNIT, Network, learn, new_games, play_turns, scoring_of
from tools.solver.saved_rolls import solve_by_turns

MAXI, TRIPLE = RULES["maxi"], RULES["triple"]


def test_a_short_game_with_saved_rolls_is_solved_exactly_and_survives_packing(monkeypatch):
    short = MAXI.replace(id="short", boxes=(*MAXI.boxes[:7], MAXI.boxes[-1]))
    *_earlier, solution = solve_by_turns(short)
    monkeypatch.setattr(estimates, "LOSS_GAMES", 2)
    monkeypatch.setattr(estimates, "LEVEL_GAMES", 1)
    table = open_table(short, estimates.pack_solution(short, solution, print))
    chooser = random.Random(1)
    for turns in range(len(short.boxes)):
        card = random_card(short, turns, chooser)
        turn, solved = Turn(card, solution.by_saved_rolls), solution.by_saved_rolls(card)
        played = [turn.value((), 3 + saved) for saved in range(2 * turns + 1)]
        assert solved == pytest.approx(played, abs=1e-3)
        assert table.by_saved_rolls(card) == pytest.approx(played, abs=0.5)


def shipped_network():
    packed = shipped_table(TRIPLE)._packed
    linear, square = (unit / UNIT for unit in packed.header["units"])
    parts = (packed.array("inputs"), linear), (packed.array("outputs"), square / linear**2)
    shape = -1, packed.header["hidden"]
    return Network(*((np.reshape(part, shape) * step).astype(np.float32) for part, step in parts))


def test_self_play_values_a_turn_as_the_page_does_with_every_step_of_the_joker():
    chooser, table, network = random.Random(1), shipped_table(TRIPLE), shipped_network()
    cards = [random_card(TRIPLE, turns, chooser) for turns in [*range(39), *range(30, 39)]]
    fifties = [Placement(box, 50) for box in TRIPLE.all_alike_boxes]
    cards += [reduce(Card.after, fifties, card) for card in cards[:36:2]]
    assert {card.armed for card in cards if TRIPLE.is_extra(card.filled, (1,) * 5)} == {True, False}
    games = new_games(TRIPLE, len(cards))
    games.filled[:] = [[points is not None for points in card.points] for card in cards]
    games.uppers[:] = np.minimum([card.uppers for card in cards], 63)
    games.has_zero[:] = [0 in [c.points[box] for box in TRIPLE.all_alike_boxes] for c in cards]
    gradient, luck = Network(*map(np.zeros_like, network)), np.random.default_rng(0)
    solved = play_turns(scoring_of(TRIPLE), network, games, np.zeros(len(cards)), luck, gradient)
    played = [best_average(table, card).value((), 3) - card.total for card in cards]
    assert solved.tolist() == pytest.approx(played, abs=0.01)


def test_learning_is_seeded():
    first, second = ([network.inputs.copy() for network, _ in learn(TRIPLE, 20)] for _ in "ab")
    assert np.array_equal(first[-1], second[-1])
    assert not np.array_equal(first[0], first[-1])

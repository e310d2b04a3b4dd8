"""From rules to files and back, on a card short enough to do it all in a moment."""

import random

import numpy as np
import pytest

from game.engine.boxes import YAHTZEE_BOXES
from game.engine.card import Card
from game.engine.rules import Rules
from game.engine.state import State
from game.strategy.bonuses import SolvedBonuses
from game.strategy.files import bonuses_file, odds_file, table_file
from game.strategy.odds import Odds
from game.strategy.packed_arrays import PackedArrays
from game.strategy.solved_table import SolvedTable
from game.strategy.turn import best_average
from tests.strategy.positions import random_card
from tools.solver.files import make_files
from tools.solver.model import model_of
from tools.solver.packed_arrays import pack, whole
from tools.solver.policy import Policy
from tools.solver.spread import final_scores, stages
from tools.solver.values import solve

BOXES = (*YAHTZEE_BOXES[:6], *YAHTZEE_BOXES[10:12])
SHORT = Rules("short", BOXES, extra_bonus=100, joker="own-box-filled", joker_is_forced=True)


@pytest.fixture(scope="module")
def files():
    return make_files(SHORT, games=2)


@pytest.fixture(scope="module")
def odds(files):
    return Odds(SolvedTable(SHORT, files[table_file(SHORT)]), files[odds_file(SHORT)])


def test_the_chance_of_the_bonus_agrees_with_following_the_games_forward(files, odds):
    chance = SolvedBonuses(odds.table, files[bonuses_file(SHORT)]).upper_chance(Card.empty(SHORT))
    assert chance == pytest.approx(odds.table.facts.upper_bonus_rate, abs=0.0026)


def test_the_table_agrees_with_turns_solved_in_plain_python(odds):
    chooser = random.Random(1)
    for turns in [*range(len(BOXES))] * 5:
        card = random_card(SHORT, turns, chooser)
        played = best_average(odds.table, card).value((), 3)
        assert odds.table.expected(card) == pytest.approx(played, abs=0.02)


def test_the_distribution_has_the_best_average_as_its_mean(odds):
    shares = np.array(odds.table.facts.shares)
    assert shares.sum() == pytest.approx(1)
    assert shares @ np.arange(len(shares)) == pytest.approx(odds.table.par)


def test_win_chances_are_close_to_exact(odds):
    model, chooser, errors = model_of(SHORT), random.Random(1), []
    for turns_left, stage in enumerate(stages(Policy(model, solve(model)))):
        for _ in range(20):
            cards = tuple(random_card(SHORT, len(BOXES) - turns_left, chooser) for _ in "ab")
            own, other = (final_scores(model, stage, card) for card in cards)
            exact = own @ (np.cumsum(other) - other / 2)
            errors.append(abs(odds.chances(State.before_roll(cards))[0] - exact))
    assert np.mean(errors) < 0.002


@pytest.mark.parametrize("kind", [np.int8, np.int16, np.int32, np.float32])
def test_arrays_survive_packing(kind):
    numbers = np.array([0, 1, -1, 127, -128, 128, 255, -256, 32767, -32768, 2**31 - 1]).astype(kind)
    packed = PackedArrays(pack("label", {"par": 1.5}, {"numbers": numbers}), "label")
    assert packed.array("numbers").tolist() == numbers.tolist()
    assert packed.header["par"] == 1.5


def test_a_number_too_large_for_its_array_is_not_wrapped_around():
    with pytest.raises(OverflowError):
        whole(np.array([127.6]), np.int8)

"""The shipped tables of the two games that are too large to store whole."""

import random
from functools import cache
from statistics import fmean

import pytest

from game.engine.rule_sets import RULES
from game.strategy.files import table_file
from game.strategy.turn import Turn, best_average
from tests.strategy.positions import random_card
from tests.support import position
from tools.harness.games import shipped_table
from tools.paths import ASSETS
from tools.solver.estimates import sampled_fingerprint
from tools.solver.levels import scores_without_luck

MAXI, TRIPLE = RULES["maxi"], RULES["triple"]
both = pytest.mark.parametrize("rules", [MAXI, TRIPLE], ids=str)
EMPTY = ",".join("-" * 20)

# From a separate exact solver: the link, then the best and the second move.
MAXI_POSITIONS = [
    (f"{EMPTY}/112346/2", "keep:6", 491.514, "keep:46", 491.108),
    (f"{EMPTY}/245566/2", "score:two-pairs", 498.281, "keep:5566", 497.196),
    (f"{EMPTY}/444256/0", "score:fours", 482.902, "score:three-kind", 482.319),
    (
        "-,-,-,12,15,-,6,0,22,12,24,-,-,-,-,-,-,28,22,-/153542/3",
        "score:small-straight",
        358.191,
        "keep:12345",
        351.552,
    ),
    (
        "-,-,12,-,-,-,6,-,-,-,-,-,-,-,-,-,-,22,-,-/631154/8",
        "score:ones",
        503.440,
        "keep:56",
        503.209,
    ),
]


@both
def test_the_file_is_small_and_was_made_from_these_rules(rules):
    assert (ASSETS / table_file(rules)).stat().st_size <= 1_000_000
    assert shipped_table(rules).fingerprint == sampled_fingerprint(rules)


@pytest.mark.parametrize(
    "change", [{"rolls": 4}, {"joker": "never"}, {"joker_is_forced": False}, {"upper_bonus": 50}]
)
def test_the_fingerprint_sees_a_change_of_rules(change):
    assert sampled_fingerprint(TRIPLE.replace(**change)) != sampled_fingerprint(TRIPLE)


def test_maxi_has_the_best_average_and_its_play_loses_little():
    table = shipped_table(MAXI)
    assert table.par == pytest.approx(496.635, abs=0.001)
    assert table.par - table.level_averages["optimal"] <= 0.2


@pytest.mark.parametrize(("link", "best", "value", "second", "next_value"), MAXI_POSITIONS)
def test_maxi_reference_positions(link, best, value, second, next_value):
    state = position(f"{link}&rules=maxi")
    moves = best_average(shipped_table(MAXI), state.card).moves(state.dice, state.rolls_left)[:2]
    assert [move.name for move, _ in moves] == [best, second]
    assert [each for _, each in moves] == pytest.approx([value, next_value], abs=0.25)


def test_triple_beats_the_reference_on_dice_that_it_has_not_learnt_from():
    table = shipped_table(TRIPLE)
    assert table.par > 1660
    assert fmean(scores_without_luck("optimal", table, 6)) == pytest.approx(table.par, abs=20)


@cache
def exact(card):
    """The expected final score with up to four saved rolls, from the rules alone."""
    if not card.turns_left:
        return [card.total]
    turn, rules = Turn(card, exact), card.rules
    most_saved = 4 + 2 * (2 - card.turns_left) if rules.saves_rolls else 0
    return [turn.value((), rules.rolls + saved) for saved in range(most_saved + 1)]


@pytest.mark.parametrize(("rules", "cards", "error"), [(MAXI, 6, 0.1), (TRIPLE, 30, 1.5)], ids=str)
def test_endgames_are_close_to_exact(rules, cards, error):
    chooser, errors = random.Random(1), []
    for turns_left in (1, 2) * cards:
        card = random_card(rules, len(rules.boxes) - turns_left, chooser)
        estimates = shipped_table(rules).by_saved_rolls(card)
        errors += [abs(one - other) for one, other in zip(estimates, exact(card), strict=False)]
    assert fmean(errors) < error

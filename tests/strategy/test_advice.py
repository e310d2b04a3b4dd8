"""The chances that hints state, against counting every way the dice can fall."""

from functools import cache
from itertools import product

import pytest

from game.engine.state import Keep, Score
from game.strategy.advice import aim_of, effect_of, ranked_moves
from game.strategy.turn import best_average
from game.ui.text.reasons import reason
from tests.support import EMPTY, REFERENCE_POSITIONS, position
from tools.harness.games import shipped_table

LAST_BOX = "3,6,9,12,15,18,22,24,25,30,{},{},21"


def counted_chance(state, keep, wanted):
    """Roll out every ordered throw, following the ranked moves, and count the wanted endings."""
    turn = best_average(shipped_table(state.rules), state.card)

    @cache
    def after_keeping(faces, rolls_left):
        throws = list(product(range(1, 7), repeat=5 - len(faces)))
        return sum(facing(tuple(sorted(faces + t)), rolls_left - 1) for t in throws) / len(throws)

    @cache
    def facing(dice, rolls_left):
        move = turn.moves(dice, rolls_left)[0][0]
        return after_keeping(move.faces, rolls_left) if isinstance(move, Keep) else wanted(dice)

    return after_keeping(keep.faces, state.rolls_left)


def best_aim(state):
    table = shipped_table(state.rules)
    keep = ranked_moves(table, state)[0].move
    return keep, aim_of(best_average(table, state.card), keep, state.rolls_left)


@pytest.mark.parametrize(
    "text",
    [
        *(row[0] for row in REFERENCE_POSITIONS if row[1].startswith("keep")),
        f"{EMPTY}/23455/2",
        "3,6,9,12,15,18,22,24,-,30,40,0,21/22335/1",
    ],
)
def test_a_stated_chance_equals_the_count_of_all_throws(text):
    state = position(text)
    keep, aim = best_aim(state)
    box = state.rules.boxes[aim.box]

    def wanted(dice):
        return dice.count(box.face) >= aim.least if box.face else box.points(dice) > 0

    assert 0 < aim.chance < 1
    assert aim.chance == pytest.approx(counted_chance(state, keep, wanted), abs=1e-9)


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        (LAST_BOX.format(40, "-") + "/16666/2", 11 / 36),
        (LAST_BOX.format("-", 0) + "/23455/1", 1 / 3),
        (LAST_BOX.format("-", 0) + "/23455/2", 5 / 9),
    ],
)
def test_chances_that_can_be_worked_by_hand(text, chance):
    assert best_aim(position(text))[1].chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            f"{EMPTY}/12334/1",
            (
                "Keep 1 2 3 4 and go for Large Straight: the chance is 17%, "
                "with Small Straight to fall back on."
            ),
        ),
        (
            "3,6,9,12,15,18,22,24,25,30,40,0,-/12566/1",
            "Keep 5 6 6: the turn most likely ends in Chance (100%), for about 24.0 points.",
        ),
        (
            "4,4,-,16,15,18,27,6,25,30,0,50,19/23426/1",
            "Keep 3 and go for 2 or more Threes: the chance is 52%.",
        ),
        (
            "-,-,9,16,20,18,24,26,25,30,40,50,23/56456/2",
            "Keep 6 6 and go for Yahtzee: the chance is 3%.",
        ),
        (
            "3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0",
            "Take 18 in Sixes: it wins the bonus of 35, and it saves Three of a Kind for later.",
        ),
        (
            "-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0",
            "Take 20 in Fours: no other box is allowed, and it earns the extra 100.",
        ),
        (f"{EMPTY}/23456/0", "Take 40 in Large Straight: no box pays more for these dice."),
        (
            "3,6,9,12,15,18,22,24,25,30,-,-,20/11246/0",
            "Take 0 in Yahtzee: it is the cheapest box to give up.",
        ),
    ],
)
def test_the_sentence(text, sentence):
    state = position(text)
    table = shipped_table(state.rules)
    assert (
        reason(table, state, ranked_moves(table, state)[0].move).replace("\u00a0", " ") == sentence
    )


def test_a_box_that_ends_the_hope_of_a_bonus_says_so():
    effect = effect_of(position("3,6,9,12,15,-,-,-,-,-,-,-,-/66123/0"), Score("sixes"))
    assert (effect.ends_bonus, effect.earns_bonus, effect.needed) == (True, False, 0)


def test_equal_moves_lose_nothing():
    state = position(LAST_BOX.format(40, "-") + "/11226/2")
    ranked = ranked_moves(shipped_table(state.rules), state)
    assert {entry.move.name for entry in ranked if not entry.lost} == {"keep:11", "keep:22"}

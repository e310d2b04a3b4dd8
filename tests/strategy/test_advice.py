"""The chances that hints state, against counting every way the dice can fall."""

from functools import cache
from itertools import product

import pytest

from game.engine.rules import OFFICIAL
from game.engine.state import Keep, Score
from game.strategy.advice import Aim, Outlook, aim_of, effect_of, ranked_moves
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


def test_equal_moves_lose_nothing():
    state = position(LAST_BOX.format(40, "-") + "/11226/2")
    ranked = ranked_moves(shipped_table(state.rules), state)
    assert {entry.move.name for entry in ranked if not entry.lost} == {"keep:11", "keep:22"}


def test_a_small_loss_is_not_called_equal():
    state = position(f"{EMPTY}/11236/2")
    second = ranked_moves(shipped_table(state.rules), state)[1]
    assert second.lost == pytest.approx(249.828 - 249.607, abs=0.02)


@pytest.mark.parametrize(
    ("text", "box", "earns", "ends", "needed"),
    [
        (f"{EMPTY}/66612/0", "sixes", False, False, 63 - 18),
        (f"{EMPTY}/66612/0", "chance", False, False, 0),
        ("-,4,9,12,15,-,-,-,-,-,-,-,-/66612/0", "sixes", False, False, 5),
        ("0,0,0,0,0,-,-,-,-,-,-,-,-/66612/0", "sixes", False, False, 0),
        ("3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0", "sixes", True, False, 0),
        ("3,6,9,12,15,-,-,-,-,-,-,-,-/66123/0", "sixes", False, True, 0),
        ("-,8,12,12,15,18,-,-,-,-,-,-,-/66612/0", "ones", False, False, 0),
    ],
    ids=["open", "lower box", "just in reach", "lost before", "won", "lost", "won before"],
)
def test_what_a_box_does_to_the_bonus(text, box, earns, ends, needed):
    effect = effect_of(position(text), Score(box))
    assert (effect.earns_bonus, effect.ends_bonus, effect.needed) == (earns, ends, needed)


def aim_with(text, faces):
    state = position(text)
    turn = best_average(shipped_table(state.rules), state.card)
    return aim_of(turn, Keep(faces), state.rolls_left)


def test_the_aim_for_the_last_upper_box_is_enough_dice_to_reach_the_bonus():
    """From 43, three sixes fall short. Two or more of three dice are sixes in 16 rolls of 216."""
    aim = aim_with("1,6,9,12,15,-,22,24,25,30,40,0,21/12366/1", (6, 6))
    assert aim == Aim(OFFICIAL.index["sixes"], 4, pytest.approx(16 / 216), safe=None)


def test_a_joker_counts_towards_the_chance_of_a_straight():
    """To a six, four dice add 2 3 4 5 in 24 ways, or 6 6 6 6; no other roll is a large straight."""
    aim = aim_with(LAST_BOX.format("-", 0) + "/11226/1", (6,))
    assert aim == Aim(OFFICIAL.index["large-straight"], 0, pytest.approx(25 / 6**4), safe=None)


def test_an_outlook_averages_only_the_turns_that_end_in_its_box():
    """A one goes in Ones. The other five faces go in Chance, and average 4."""
    outlook = aim_with("-,0,9,12,15,18,22,24,25,30,40,0,-/14566/1", (4, 5, 6, 6))
    assert outlook == Outlook(OFFICIAL.index["chance"], pytest.approx(5 / 6), pytest.approx(21 + 4))

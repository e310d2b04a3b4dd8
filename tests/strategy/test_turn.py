from collections import Counter

import pytest
from hypothesis import given, settings

from game.engine.card import Card
from game.engine.rule_sets import OFFICIAL
from game.engine.state import Keep, Score
from game.strategy.turn import Turn, best_average
from tests.strategy.positions import brute_force, states, throws
from tests.support import REFERENCE_POSITIONS, every_rules, position
from tools.harness.games import shipped_table


def turn_of(state):
    return best_average(shipped_table(state.rules), state.card)


@pytest.mark.parametrize(("link", "best", "value", "second", "next_value"), REFERENCE_POSITIONS)
def test_reference_positions(link, best, value, second, next_value):
    state = position(link)
    moves = turn_of(state).moves(state.dice, state.rolls_left)[:2]
    assert [move.name for move, _ in moves] == [best, second]
    assert [each for _, each in moves] == pytest.approx([value, next_value], abs=0.011)


@settings(max_examples=25)
@given(states(among=every_rules))
def test_every_legal_move_has_its_brute_force_value(state):
    saved = range(3 if state.rules.saves_rolls else 1)

    def worth(card):
        return (
            card.total + 3 * card.saved
        ) * 7919 % 101 - 50  # Neither smooth, rising nor positive.

    turn = Turn(state.card, lambda card: [worth(card._replace(saved=n)) for n in saved])
    moves = turn.moves(state.dice, state.rolls_left)
    exact = brute_force(state.card, worth)(state.dice, state.rolls_left)
    assert len(moves) == len(exact)
    assert dict(moves) == pytest.approx(exact)
    assert [value for _, value in moves] == sorted(dict(moves).values(), reverse=True)
    assert turn.value(state.dice, state.rolls_left) == pytest.approx(moves[0][1])
    assert turn.moves(state.dice[::-1], state.rolls_left) == moves


def test_equal_moves_have_one_value_with_boxes_first_and_then_larger_keeps():
    moves = Turn(Card.empty(OFFICIAL), lambda _: [0.1]).moves((1, 2, 3, 4, 6), 2)
    assert len({value for _, value in moves}) == 1
    assert [move for move, _ in moves[:13]] == [Score(box.id) for box in OFFICIAL.boxes]
    assert (moves[13][0], moves[-1][0]) == (Keep((2, 3, 4, 6)), Keep(()))


def test_the_chance_of_five_alike_in_a_turn():
    turn = Turn(Card.empty(OFFICIAL), lambda card: [card.armed])
    assert turn.value((), 3) == pytest.approx(2_783_176 / 6**10)


@settings(max_examples=15)
@given(states())
def test_outcomes_are_those_of_making_the_first_move_every_time(state):
    turn, keep = turn_of(state), Keep(tuple(sorted(state.dice[:3])))
    ends = Counter()

    def follow(faces, rolls_left, chance):
        for more, share in throws(5 - len(faces)):
            dice = tuple(sorted(faces + more))
            move = turn.moves(dice, rolls_left - 1)[0][0]
            if isinstance(move, Keep):
                follow(move.faces, rolls_left - 1, chance * share)
            else:
                ends[dice, state._replace(dice=dice).placement(move)] += chance * share

    follow(keep.faces, 2, 1.0)
    outcomes = {(dice, placement): chance for dice, placement, chance in turn.outcomes(keep, 2)}
    assert outcomes == pytest.approx(dict(ends))


@settings(max_examples=40)
@given(states())
def test_endings_average_to_the_value(state):
    turn = turn_of(state)
    for at in ((state.dice, state.rolls_left), ((), 3)):
        endings = turn.endings(*at)
        assert sum(endings.values()) == pytest.approx(1)
        mean = sum(chance * turn.worth(placement, 0) for placement, chance in endings.items())
        assert mean == pytest.approx(turn.value(*at))

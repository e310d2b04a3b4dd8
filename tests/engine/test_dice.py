import os
from collections import Counter
from itertools import product

import pytest

from game.engine.dice import FACES, die, holding, new_seed, seed_opening_with
from game.engine.state import Roll
from tests.support import new_game, played


def chi_squared(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_generator_never_changes():
    assert [die("yahtzee", 0, 0, 0, slot) for slot in range(5)] == [5, 5, 4, 4, 4]
    assert [die("würfel", 5, 12, 2, slot) for slot in range(5)] == [5, 3, 1, 2, 5]


def test_faces_are_uniform():
    places = product(map(str, range(200)), range(3), range(13), range(3), range(5))
    assert chi_squared(Counter(die(*place) for place in places), FACES) < 20.5  # p = 0.001


@pytest.mark.parametrize("other", [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)])
def test_neighbouring_dice_are_independent(other):
    pairs = Counter((die(str(n), 0, 0, 0, 0), die(str(n), *other)) for n in range(12_000))
    assert chi_squared(pairs, list(product(FACES, FACES))) < 66.6  # p = 0.001


def test_no_players_dice_depend_on_who_sits_there_or_on_anyones_moves():
    def first_rolls(kinds, luck):
        record = played(new_game(kinds), luck=luck).record
        return [[turn[0] for turn in record.turns(seat)] for seat in (0, 1)]

    assert first_rolls("human,optimal", 1) == first_rolls("champion,easy,human", 2)
    assert len(set(first_rolls("human,optimal", 1)[0])) > 10


def test_a_held_die_stays_and_the_others_fall_as_they_would_have():
    game = new_game().roll()
    free, partly = game.roll().state.dice, game.toggle(2).roll().state.dice
    assert partly == (*free[:2], game.state.dice[2], *free[3:])


def test_a_seed_can_be_drawn_to_fit_a_first_roll():
    faces = (6, 1, 6, 3, 2)
    seeds = {seed_opening_with(faces), seed_opening_with(faces)}
    assert len(seeds) == 2
    assert {new_game(seed=seed).record.next_roll() for seed in seeds} == {Roll(faces)}


@pytest.mark.parametrize("draw", [new_seed, lambda: seed_opening_with((6, 1, 6, 3, 2))])
def test_a_seed_comes_from_the_systems_randomness_and_nothing_else(monkeypatch, draw):
    """Whatever Python's own memory holds is the same in every start from a snapshot."""

    def drawn_from(entropy):
        monkeypatch.setattr(os, "urandom", lambda size: (entropy + bytes(size))[:size])
        return draw()

    assert drawn_from(b"same") == drawn_from(b"same")
    assert len({drawn_from(bytes(place) + b"x") for place in range(6)} | {drawn_from(b"")}) == 7


def test_a_keep_prefers_the_dice_that_are_held_already():
    already = frozenset({2, 4})
    assert holding((6, 1, 6, 6, 2), (6, 6), already) == frozenset({0, 2})

from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.strategy.forecast import CERTAIN
from game.strategy.winners import Contender, Target, shares

weights = st.lists(st.integers(0, 3), min_size=1, max_size=3).filter(any)
forecasts = weights.map(lambda each: tuple(CERTAIN * weight / sum(each) for weight in each))
runners = st.builds(Contender, st.integers(100, 104), forecasts)


@given(st.lists(runners, min_size=1, max_size=6))
def test_chances_are_those_of_every_ending_counted_with_draws_shared(field):
    exact = [0.0] * len(field)
    for ending in product(*(enumerate(forecast, total) for total, forecast in field)):
        winners = [seat for seat, (score, _) in enumerate(ending) if score == max(ending)[0]]
        for seat in winners:
            exact[seat] += prod(parts / CERTAIN for _, parts in ending) / len(winners)
    assert shares(field) == pytest.approx(exact)
    assert Target(field[1:]).chance(field[0]) == pytest.approx(exact[0])


def test_the_shortcut_for_flat_forecasts_is_within_a_twentieth_of_a_percentage_point():
    field = [Contender(100 + 2 * seat, (CERTAIN / 21,) * 21) for seat in range(6)]
    exact = [Target(field[:seat] + field[seat + 1 :]).chance(field[seat]) for seat in range(6)]
    assert shares(field) == pytest.approx(exact, abs=5e-4)

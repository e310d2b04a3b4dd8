from random import Random

import pytest

from game.engine.rule_sets import OFFICIAL, RULES
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.drills import fresh_problem
from game.strategy.coach.habits import Habit, habit_of
from game.strategy.coach.rating import rating, trend
from tests.support import classic_rules, in_a_loop
from tools.harness.games import shipped_table
from tools.harness.habits import named_share, top_habit


@pytest.mark.parametrize("rules", [OFFICIAL, RULES["yatzy"]], ids=str)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_named_habits_cover_most_of_what_the_weaker_rivals_lose(level, rules):
    assert named_share(level, rules, games=15) >= 0.8


@pytest.mark.parametrize("habit", Habit)
def test_a_planted_habit_comes_out_on_top_after_ten_games(habit):
    """`bench habits` measures how often, over many more players."""
    assert [top_habit(habit, OFFICIAL, str(seed)) for seed in range(3)].count(habit) >= 2


@pytest.mark.parametrize("rules", classic_rules, ids=str)
@in_a_loop
async def test_every_habit_has_fresh_positions_in_which_it_is_costly(rules):
    table, luck = shipped_table(rules), Random(1)
    for habit in Habit:
        state, trap = await fresh_problem(habit, table, luck)
        ranked = ranked_moves(table, state)
        assert habit_of(state, trap, ranked[0].move) is habit
        assert next(entry.lost for entry in ranked if entry.move == trap) >= 1.5


def test_a_rating_by_hand():
    """The spread of 20, 30 and 40 is 10, and t is 4.303 for two degrees of freedom."""
    assert rating(250, [20, 30, 40]) == pytest.approx((220, 43.03 / 3**0.5, 3))
    assert rating(250, [99] * 5 + [10] * 10) == (240, 0, 10)
    assert rating(250, [20, 30]) == (225, None, 2)


def test_the_margin_holds_the_true_rating_about_nineteen_times_in_twenty():
    luck = Random(1)
    found = [rating(0, [luck.gammavariate(4, 8) for _ in range(10)]) for _ in range(2000)]
    assert 0.92 < sum(abs(each.score + 32) <= each.margin for each in found) / 2000 < 0.97


def test_a_trend_is_called_only_beyond_chance():
    assert trend([30] * 5) is None
    assert trend([40, 42, 38, 20, 22, 18]) == (20, True, 3)
    assert trend([40, 10, 25, 35, 5, 20]) == (5, False, 3)

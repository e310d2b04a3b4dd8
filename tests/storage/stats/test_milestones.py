from datetime import date, timedelta

import pytest

from game.model.ids import old_id_for
from game.model.people import Person, Roster
from game.model.settings import CHOICES
from game.model.summary import Seat, Summary
from game.storage.catalogue import Listing
from game.storage.stats.comparison import look_back
from game.storage.stats.milestones import MILESTONES, achieved_in, reached
from game.storage.stats.statistics import ladder
from game.strategy.levels import LEVELS
from tests.support import in_a_loop

ONE_ZERO = [1] * 11 + [0, 1]


def seat(total, kind="human", name="", **more):
    return Seat(kind, name, 0, total, 0, 0, None, ONE_ZERO, "", old_id_for(name))._replace(**more)


def game(*seats, finished=1, **more):
    plain = Summary(
        str(finished), "play", "official", "", 0, finished, True, False, "", 13, [*seats]
    )
    return plain._replace(**more)


def days(*numbers):
    dates = (date(2026, 12, 28) + timedelta(number) for number in numbers)
    return [game(seat(100), mode="daily", day=str(day), ranked=False) for day in dates]


def ids(games):
    return {milestone.id for milestone in reached(in_a_loop(achieved_in)(games).measures)}


CASES = {
    "first-game": [game(seat(100))],
    "bonus": [game(seat(100, upper_bonus=35))],
    "first-win": [game(seat(101), seat(100, "easy"))],
    "five-alike": [game(seat(100, points=[0] * 11 + [50, 1]))],
    "three-days": days(0, 2, 3, 4),
    "ten-games": [game(seat(100))] * 10,
    "good-score": [game(seat(250))],
    "no-zero": [game(seat(100, points=[1] * 13))],
    "seven-days": days(*range(7)),
    "extra": [game(seat(100, extras=1))],
    "great-score": [game(seat(350))],
    "all-rivals": [game(seat(101), seat(100, level)) for level in LEVELS],
}


@pytest.mark.parametrize("milestone", [each.id for each in MILESTONES])
def test_a_milestone_is_reached_by_its_games_and_not_by_one_fewer(milestone):
    assert milestone in ids(CASES[milestone]) - ids(CASES[milestone][:-1])


def test_each_colour_but_the_first_has_one_milestone():
    colours = [(setting, colour) for setting in ("dice", "felt") for colour in CHOICES[setting][1:]]
    assert sorted((each.setting, each.colour) for each in MILESTONES) == sorted(colours)


def test_feats_need_a_persons_own_finished_ranked_game():
    feat = {"upper_bonus": 35, "extras": 1, "points": [50] * 13}
    best_person, loser = seat(400, **feat), seat(100, "easy")
    assert ids([game(best_person, loser, ranked=False)]) == {"first-game"}
    assert ids([game(seat(100), seat(400, "easy", **feat))]) == {"first-game"}
    others = [
        game(best_person, mode="pad"),
        game(best_person, mode="position"),
        game(best_person, loser, finished=0),
    ]
    assert ids(others) == set()


def test_the_ladder_counts_each_rival_at_the_table_under_any_rules():
    games = [
        game(seat(200), seat(100, "easy"), seat(300, "hard")),
        game(seat(200, "easy"), seat(200, name="Ann"), rules="yatzy"),
        game(seat(200), seat(100), seat(100, "easy")),
        game(seat(200), seat(100, "easy"), ranked=False),
    ]
    assert ladder(games) == {"easy": (1, 1, 0), "hard": (0, 0, 1)}


def test_a_result_is_set_against_that_persons_earlier_games_under_its_rules():
    this = game(seat(260, name="Ann"), seat(100, "easy"), finished=5)
    games = [
        game(seat(200, name="Ann"), finished=1),
        game(seat(300, name="Bo"), seat(211, name="Ann"), finished=2),
        game(seat(90, name="Ann"), finished=3, rules="wild"),
        game(seat(90, name="Ann"), finished=4, ranked=False),
        this,
        game(seat(400, name="Ann"), seat(100, "easy"), finished=6),
    ]
    roster = Roster.new().meeting([Person(old_id_for("Ann"), "Ann")])
    past = in_a_loop(look_back)(this, 0, Listing(games, 0, roster, []), {})
    assert past[:4] == (206, 211, False, {"easy": (1, 0, 0)})
    assert [milestone.id for milestone in past.milestones] == ["first-win"]

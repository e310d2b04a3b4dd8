from asyncio import run
from datetime import date

import pytest

from game.engine.rule_sets import OFFICIAL
from game.model.people import Person, Roster
from game.model.summary import Seat, Summary, summarise
from game.storage.catalogue import Listing
from game.storage.stats.comparison import look_back
from game.storage.stats.statistics import (
    fairness,
    figures,
    finished_games,
    high_scores,
    results_by_person,
    streak,
)
from tests.support import in_a_loop, new_game, played

ROSTER, ANN = Roster.new().finding_or_adding("Ann")
ME = ROSTER.me


def seat(total, name="", kind="human", yahtzee=0, bonus=0, faces=(0,) * 6, person=ME.id):
    rolled = "".join(str(face) * count for face, count in enumerate(faces, 1))
    return Seat(
        kind, name, 0, total, bonus, 0, total / 10, [1] * 11 + [yahtzee, 20], rolled, person
    )


def game(*seats, **more):
    summary = Summary(str(seats), "play", "official", "", 1, 2, True, False, "", 14, list(seats))
    return summary._replace(**more)


def results_of(real_dice):
    return results_by_person(finished_games(GAMES, "official", real_dice=real_dice), ROSTER)


def breaks_record(latest, games):
    return in_a_loop(look_back)(latest, 0, Listing(games, 0, ROSTER, []), {}).breaks_record


def rolled(games, human=True):
    return sum(run(fairness([*map(summarise, games)], human=human)).counts)


GAMES = [
    game(seat(300, yahtzee=50, bonus=35), seat(250, kind="optimal")),
    game(seat(200), seat(200, kind="optimal"), seat(210, kind="easy")),
    game(seat(400), ranked=False),
    game(seat(600), mode="pad"),
    game(seat(700), rules="wild"),
    game(seat(800), finished=0),
    game(seat(100, "Ann", person=ANN.id), seat(110, person="")),
]


def test_figures_count_only_a_players_finished_ranked_games_under_these_rules():
    results = results_of(real_dice=False)
    assert set(results) == {ME, ANN, Person("guest:1")}
    found = run(figures(results[ME], OFFICIAL))
    assert (found.games, found.best, found.average) == (2, 300, 250)
    assert (found.upper_bonus_rate, found.all_alike_rate, found.box_averages[-2]) == (0.5, 0.5, 25)
    assert found.against == {"optimal": (1, 1, 0), "easy": (0, 0, 1)}
    assert (found.histogram, found.mistakes) == ({300: 1, 200: 1}, [20, 30])
    assert [result.seat.total for result in high_scores(results[ME])] == [300, 200]


def test_score_pad_games_are_kept_apart():
    assert [r.seat.total for r in results_of(real_dice=True)[ME]] == [600]


def test_only_a_ranked_person_breaks_a_record_that_stood():
    assert breaks_record(game(seat(301)), GAMES)
    assert breaks_record(GAMES[0], GAMES)
    assert not breaks_record(game(seat(300)), GAMES)
    assert not breaks_record(game(seat(301), ranked=False), GAMES)
    assert not breaks_record(game(seat(90), seat(999, kind="hard")), GAMES)
    assert not breaks_record(game(seat(301)), [])


def test_held_dice_are_not_counted_again():
    games = [new_game("human,easy").roll().toggle(0).toggle(1).roll().score("ones").roll()]
    assert (rolled(games), rolled(games, human=False)) == (8, 5)


def test_a_die_that_fell_in_several_games_on_one_seed_counts_once():
    whole = played(new_game())
    assert rolled([whole] * 10) == rolled([whole])
    courses = [new_game().roll().toggle(0).toggle(1).roll(), new_game().roll().toggle(1).roll()]
    assert rolled(courses) == 5 + 4
    assert rolled([*courses, new_game(seed="other").roll()]) == 5 + 4 + 5


@pytest.mark.parametrize(
    ("days", "length"),
    [
        (["02-27", "02-28", "03-01"], 3),
        (["02-27", "02-28"], 2),
        (["02-26", "02-27"], 0),
        (["02-26", "02-28", "03-01", "03-02"], 3),
    ],
)
def test_the_streak(days, length):
    assert streak([game(day=f"2026-{day}") for day in days], date(2026, 3, 1)) == length


def test_fairness_is_the_chi_squared_tail():
    games = [
        game(seat(0, faces=(120, 80, 110, 90, 100, 100)), seat(0, kind="easy", faces=(9,) * 6))
    ]
    assert run(fairness(games, human=True)).chance == pytest.approx(
        0.075235, abs=1e-6
    )  # x = 10, 5 df
    assert run(fairness(games, human=False)) == ([9] * 6, 1)
    assert run(fairness([], human=True)) == ([0] * 6, 1)

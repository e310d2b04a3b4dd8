import pytest

from game.app.statistics import breaks_record, fairness, figures, high_scores, results_by_player
from game.app.summary import Seat, Summary, summarise
from game.engine.rules import OFFICIAL
from tests.support import new_game


def seat(total, name="", kind="human", yahtzee=0, bonus=0, faces=(0,) * 6):
    return Seat(kind, name, total, bonus, 0, total / 10, [1] * 11 + [yahtzee, 20], list(faces))


def game(*seats, **more):
    return Summary(str(seats), "play", "official", 1, 2, False, "", 14, list(seats))._replace(
        **more
    )


GAMES = [
    game(seat(300, yahtzee=50, bonus=35), seat(250, kind="optimal")),
    game(seat(200), seat(200, kind="optimal"), seat(210, kind="easy")),
    game(seat(400), assisted=True),
    game(seat(500), mode="practice"),
    game(seat(600), mode="pad"),
    game(seat(700), rules="wild"),
    game(seat(800), finished=0),
    game(seat(100, "Ann"), seat(110)),
]


def test_figures_count_only_a_players_finished_unassisted_games_under_these_rules():
    results = results_by_player(GAMES, "official", pad=False)
    assert set(results) == {"", "Ann", "\t2"}
    found = figures(results[""], OFFICIAL)
    assert (found.games, found.best, found.average) == (2, 300, 250)
    assert (found.upper_bonus_rate, found.five_alike_rate, found.box_averages[-2]) == (0.5, 0.5, 25)
    assert found.against == {"optimal": (1, 1, 0), "easy": (0, 0, 1)}
    assert (found.histogram, found.mistakes) == ({300: 1, 200: 1}, [20, 30])
    assert [result.seat.total for result in high_scores(results[""])] == [300, 200]


def test_score_pad_games_are_kept_apart():
    assert [r.seat.total for r in results_by_player(GAMES, "official", pad=True)[""]] == [600]


def test_only_an_unassisted_person_breaks_a_record_that_stood():
    assert breaks_record(game(seat(301)), GAMES)
    assert breaks_record(GAMES[0], GAMES)
    assert not breaks_record(game(seat(300)), GAMES)
    assert not breaks_record(game(seat(301), assisted=True), GAMES)
    assert not breaks_record(game(seat(90), seat(999, kind="hard")), GAMES)
    assert not breaks_record(game(seat(301)), [])


def test_held_dice_are_not_counted_again():
    played = new_game("human,easy").roll().toggle(0).toggle(1).roll().score("ones").roll()
    assert [sum(seat.faces) for seat in summarise(played).seats] == [8, 5]


def test_fairness_is_the_chi_squared_tail():
    games = [
        game(seat(0, faces=(120, 80, 110, 90, 100, 100)), seat(0, kind="easy", faces=(9,) * 6))
    ]
    assert fairness(games, human=True).chance == pytest.approx(0.075235, abs=1e-6)  # x = 10, 5 df
    assert fairness(games, human=False) == ([9] * 6, 1)
    assert fairness([], human=True) == ([0] * 6, 1)

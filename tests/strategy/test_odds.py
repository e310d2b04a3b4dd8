from itertools import accumulate

import pytest
from hypothesis import given, settings

from game.engine.card import Card
from game.engine.errors import MalformedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.state import Keep, State
from game.strategy.files import odds_file
from game.strategy.forecast import CERTAIN, Forecasts
from game.strategy.odds import Odds
from game.strategy.turn import best_average
from tests.strategy.positions import brute_force, states
from tests.support import position, solved_rules
from tools.harness.games import shipped_odds, shipped_table
from tools.paths import ASSETS

SEVERAL = (2, 3, 4, 5, 6)


def data_of(rules):
    return (ASSETS / odds_file(rules)).read_bytes()


def forecast(card):
    return Forecasts(shipped_table(card.rules), data_of(card.rules)).of(card)


def test_the_data_is_within_its_budget():
    sizes = [len(data_of(rules)) for rules in solved_rules]
    assert max(sizes) <= 2_000_000
    assert sum(sizes) <= 6_000_000


def test_damaged_missing_or_mismatched_data_is_refused():
    for data in (b"", data_of(OFFICIAL)[:-1], data_of(RULES["free-joker"])):
        with pytest.raises(MalformedError, match="bad-table"):
            Odds(shipped_table(OFFICIAL), data)


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_the_forecast_for_an_empty_card_is_the_distribution_of_final_scores(rules):
    facts = shipped_table(rules).facts
    below = [parts / CERTAIN for parts in accumulate(forecast(Card.empty(rules))[:-1], initial=0)]
    assert below == pytest.approx([facts.share_below(n) for n in range(len(below))], abs=1e-3)


@settings(max_examples=60)
@given(states())
def test_a_forecast_is_whole_and_has_about_the_mean_of_the_table(state):
    chances = forecast(state.card)
    assert sum(chances) == CERTAIN
    mean = state.card.total + sum(gain * parts for gain, parts in enumerate(chances)) / CERTAIN
    assert mean == pytest.approx(shipped_table(state.rules).expected(state.card), abs=2)


@pytest.mark.parametrize("players", range(1, 7))
def test_all_start_level(players):
    chances = shipped_odds(OFFICIAL).chances(State.new(OFFICIAL, players))
    assert chances == pytest.approx([1 / players] * players)


@settings(max_examples=40)
@given(states(players=SEVERAL))
def test_chances_add_up_and_agree_with_the_moves(state):
    odds = shipped_odds(state.rules)
    between = State.before_roll(state.cards, state.seat)
    for chances in (odds.chances(state), odds.chances(between)):
        assert len(chances) == len(state.cards)
        assert sum(chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in chances)
    moves = odds.moves(state)
    legal = best_average(odds.table, state.card).moves(state.dice, state.rolls_left)
    assert dict(moves).keys() == dict(legal).keys()
    assert moves[0][1] == pytest.approx(odds.chances(state)[state.seat])
    assert odds.moves(between) == []
    # Playing this turn to win can only help, up to the error in the forecasts.
    assert odds.turn(state).value((), 3) >= odds.chances(between)[state.seat] - 0.02


@settings(max_examples=25)
@given(states(players=SEVERAL, turns_left=4))
def test_with_no_roll_left_everyone_has_the_chances_that_the_best_box_leaves(state):
    odds, state = shipped_odds(state.rules), state._replace(rolls_left=0)
    after = state.apply(odds.moves(state)[0][0])
    assert odds.chances(state) == pytest.approx(odds.chances(after), abs=2e-3)


@pytest.mark.parametrize("rolls_left", range(3))
@pytest.mark.parametrize("opponents", [1, 2, 5])
@pytest.mark.parametrize(
    "link",
    [
        "3,6,9,12,15,18,20,20,25,30,40,0,-/23456/0&vs=3,6,9,12,15,18,20,20,25,30,40,0,22",
        "3,6,9,12,15,-,20,20,25,30,40,50,9/12666/0&vs=3,6,9,12,15,24,20,20,25,30,40,50,9",
    ],
)
def test_the_last_turn_is_exact(link, opponents, rolls_left):
    state = position(link)
    own, other = state.cards
    state = State((other,) * opponents + (own,), opponents, state.dice, rolls_left)

    def share(card):
        return (card.total > other.total) + (card.total == other.total) / (opponents + 1)

    odds, exact = shipped_odds(OFFICIAL), brute_force(own, share)
    assert dict(odds.moves(state)) == pytest.approx(exact(state.dice, rolls_left), abs=1e-10)
    win = exact(state.dice, 3)[Keep(())]
    chances = odds.chances(State.before_roll(state.cards, opponents))
    assert chances == pytest.approx([(1 - win) / opponents] * opponents + [win], abs=1e-10)


def test_a_finished_game_is_shared_among_its_winners():
    rest = (2, 3, 4, 5, 6, 20, 20, 25, 30, 40, 0, 22)
    cards = tuple(Card(OFFICIAL, (ones, *rest)) for ones in (4, 3, 4, 4))
    odds = shipped_odds(OFFICIAL)
    assert odds.chances(State.before_roll(cards)) == pytest.approx([1 / 3, 0, 1 / 3, 1 / 3])
    assert odds.chances(State.before_roll(cards[:2])) == (1, 0)
    assert odds.chances(State.before_roll(cards[2:])) == (0.5, 0.5)

from collections import Counter
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings

from game.engine.errors import IllegalError, MalformedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.state import Keep, Score, State
from game.strategy.files import table_file
from game.strategy.levels import LEVELS, needs_odds
from game.strategy.opponents import choose
from game.strategy.solved_table import SolvedTable
from game.strategy.styles import STYLES
from tests.strategy.positions import brute_force, states
from tests.strategy.reference import BEST_AVERAGES
from tests.support import EMPTY, REFERENCE_POSITIONS, position, solved_rules
from tools.harness.games import decisions, shipped_odds, shipped_table
from tools.harness.trials import Estimate, average_score
from tools.paths import ASSETS, ROOT
from tools.solver.levels import points_lost


def average(level, rules):
    return shipped_table(rules).level_averages[level]


def move_of(level, state):
    odds = shipped_odds(state.rules) if needs_odds(level) else None
    return choose(level, state, shipped_table(state.rules), odds)


@settings(max_examples=40)
@given(states(players=(1, 2, 3, 6)))
def test_every_level_makes_a_legal_move_within_its_worst_slip(state):
    values = brute_force(state.card, shipped_table(state.rules).expected)
    legal = values(state.dice, state.rolls_left)
    for level, slip in {"easy": 22, "medium": 12, "hard": 8, "optimal": 0}.items():
        assert legal[move_of(level, state)] >= max(legal.values()) - slip - 1e-9
    assert move_of("champion", state) in legal


@pytest.mark.parametrize(("link", "best"), [row[:2] for row in REFERENCE_POSITIONS])
def test_optimal_and_a_lone_champion_make_the_reference_move(link, best):
    assert move_of("optimal", position(link)).name == best
    assert move_of("champion", position(link)).name == best


@settings(max_examples=10)
@given(states())
def test_a_reload_and_the_order_of_the_dice_change_no_choice(state):
    fresh = SolvedTable(state.rules, (ASSETS / table_file(state.rules)).read_bytes())
    turned = state._replace(dice=state.dice[::-1])
    for level in LEVELS:
        assert choose(level, turned, fresh, None) == move_of(level, state)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("card", "dice", "move"),
    [
        ("3,6,9,12,15,18,22,24,25,30,40,-,21", "66661", Keep((6, 6, 6, 6))),
        ("3,6,9,12,15,18,22,24,25,30,-,0,21", "23455", Keep((2, 3, 4, 5))),
        (EMPTY, "33333", Score("yahtzee")),
        (EMPTY, "23456", Score("large-straight")),
    ],
)
def test_no_level_misses_the_obvious(level, card, dice, move):
    for rolls_left in (1, 2):
        assert move_of(level, position(f"{card}/{dice}/{rolls_left}&vs={card}")) == move


@pytest.mark.parametrize(("level", "lure"), [("easy", 4), ("medium", 0), ("hard", 0)])
def test_only_easy_sees_two_points_in_each_odd_five_or_six(level, lure):
    state = position(f"{EMPTY}/12356/2")
    assert STYLES[level].lure(state, Keep((5, 6))) == lure
    assert STYLES[level].lure(state, Keep((2, 3))) == 0


@pytest.mark.parametrize("level", STYLES)
def test_no_level_settles_for_a_zero_or_a_poor_chance_with_a_roll_in_hand(level):
    for seed in "abcdefgh":
        for state, move, _ in decisions(OFFICIAL, [level], seed):
            if isinstance(move, Score) and state.rolls_left:
                assert state.placement(move)[1:] != (0, 0)
                assert move.box != "chance" or min(state.dice) >= 3, state


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_levels_are_in_order_up_to_the_best_average(rules):
    easy, medium, hard, optimal = (average(level, rules) for level in LEVELS[:4])
    assert easy < medium < hard < optimal
    assert optimal == pytest.approx(shipped_table(rules).par, abs=0.2)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_documented_averages_are_those_in_the_tables(rules):
    lines = (ROOT / "docs" / "figures.md").read_text(encoding="utf-8").splitlines()
    row = next(line for line in lines if line.startswith(f"| `{rules.id}` |"))
    for level, cell in zip(LEVELS[:4], row.split("|")[2:], strict=False):
        assert f"{average(level, rules):.{len(cell.strip().partition('.')[2])}f}" == cell.strip()


@pytest.mark.parametrize("rules", [each for each in solved_rules if each.game == each.id], ids=str)
@pytest.mark.parametrize(("level", "games"), [("easy", 64), ("medium", 32), ("hard", 12)])
def test_a_level_averages_what_its_table_says(level, games, rules):
    """The games give a standard error of about 2. No figure passes beside one 10 away from it."""
    assert abs(average_score(level, rules, games).mean - average(level, rules)) < 5


def test_optimal_scores_the_best_average_in_real_games():
    ends = (list(decisions(OFFICIAL, ["optimal"], str(seed)))[-1][2] for seed in range(250))
    score = Estimate.of(state.card.total for state in ends)
    assert abs(score.mean - BEST_AVERAGES["official"]) <= 3 * score.error


def last_turn(dice, opponents_chance):
    """Only Chance is open, and it must beat the opponent's."""
    card = "3,6,9,12,15,18,20,20,25,30,40,0"
    return position(f"{card},-/{dice}&vs={card},{opponents_chance}")


def test_champion_gambles_when_behind():
    state = last_turn("44566/1", opponents_chance=29)
    assert move_of("optimal", state) == Score("chance")
    assert move_of("champion", state) == Keep((5, 6, 6))  # Two more sixes would draw.


def test_champion_plays_safe_when_ahead():
    state = last_turn("33366/1", opponents_chance=20)
    assert move_of("optimal", state) == Keep((6, 6))
    assert move_of("champion", state) == Score("chance")


def test_champion_gives_up_any_points_for_the_least_hope_on_the_last_turn():
    state = last_turn("45555/1", opponents_chance=30)
    assert move_of("champion", state) == Keep(())  # Five sixes would draw, once in 7,776 rolls.


def best_average_chance():
    """The chance of each score in Chance, keeping fives and sixes, and then fours as well."""
    die = {1: 1 / 18, 2: 1 / 18, 3: 1 / 18, 4: 1 / 6, 5: 1 / 3, 6: 1 / 3}
    scores = Counter()
    for dice in product(die, repeat=5):
        scores[sum(dice)] += prod(die[face] for face in dice)
    return scores


@pytest.mark.parametrize(
    ("lead", "dice", "for_points", "to_win"),
    [
        (-6, "44466/1", Score("chance"), Keep((4, 6, 6))),
        (8, "33366/1", Keep((6, 6)), Score("chance")),
    ],
    ids=["behind", "ahead"],
)
def test_champion_allows_for_a_turn_that_the_opponent_has_still_to_play(
    lead, dice, for_points, to_win
):
    card = "3,6,9,12,15,18,{},20,25,30,40,0,-"
    state = position(f"{card.format(20 + lead)}/{dice}&vs={card.format(20)}")
    theirs = {state.cards[1].total + score: p for score, p in best_average_chance().items()}

    def win_chance(own):
        beaten = sum(chance for total, chance in theirs.items() if total < own.total)
        return beaten + theirs.get(own.total, 0) / 2

    exact = brute_force(state.card, win_chance)(state.dice, state.rolls_left)
    assert move_of("optimal", state) == for_points
    assert move_of("champion", state) == max(exact, key=exact.get) == to_win
    assert dict(shipped_odds(OFFICIAL).moves(state)) == pytest.approx(exact, abs=1e-3)


def test_champion_trades_points_for_wins_in_every_part_of_the_game():
    """Its moves are set against Optimal's by the win chances, which other tests hold to exact."""
    odds, gained = shipped_odds(OFFICIAL), Counter()
    for seed in range(10):
        for state, move, _ in decisions(OFFICIAL, ["champion", "optimal"], str(seed)):
            if state.seat == 0:
                chances = dict(odds.moves(state))
                gain = chances[move] - chances[move_of("optimal", state)]
                assert gain > -0.001
                gained[state.card.turns_played // 4] += gain
    assert min(gained[part] for part in range(3)) > 0.001


@pytest.mark.parametrize(
    "opponents_card", ["0,0,0,0,0,0,0,0,0,0,0,0,5", "5,10,15,20,25,30,30,30,25,30,40,50,30"]
)
def test_champion_plays_for_points_once_the_last_turn_cannot_matter(opponents_card):
    state = position(f"3,6,9,12,15,18,20,20,25,30,40,0,-/12356/2&vs={opponents_card}")
    assert move_of("champion", state) == move_of("optimal", state) == Keep((5, 6))


@pytest.mark.parametrize("seat", [0, 1], ids=["far ahead", "far behind"])
def test_champion_gives_little_away_in_a_game_that_is_decided(seat):
    cards = position(
        "5,10,15,20,25,30,-,-,-,-,-,50,-/11111/0&extras=6&vs=0,0,0,0,0,0,-,-,-,-,-,0,-"
    ).cards
    for dice in ((1, 2, 3, 4, 6), (2, 2, 5, 5, 6), (1, 3, 6, 6, 6), (1, 1, 2, 4, 5)):
        for rolls_left in range(3):
            state = State(cards, seat, dice, rolls_left)
            assert points_lost(shipped_table(state.rules), state, move_of("champion", state)) < 1


def test_no_move_is_made_up():
    state, table = last_turn("12356/2", opponents_chance=20), shipped_table(OFFICIAL)
    with pytest.raises(MalformedError, match="bad-table"):
        choose("champion", state, table, None)
    with pytest.raises(IllegalError, match="roll-first"):
        choose("optimal", State.before_roll(state.cards), table, None)
    with pytest.raises(ValueError, match="unknown level"):
        choose("human", state, table, None)

import pytest
from hypothesis import given, settings

from game.engine.errors import IllegalError, MalformedError
from game.engine.rules import OFFICIAL, RULES
from game.engine.state import Keep, Score, State
from game.strategy.levels import LEVELS, average, needs_odds
from game.strategy.opponents import choose
from game.strategy.styles import STYLES
from game.strategy.table import Table, table_file
from tests.strategy.positions import states
from tests.support import EMPTY, position
from tools.harness.games import decisions, shipped_odds, shipped_table
from tools.harness.trials import Estimate, average_score, points_lost
from tools.paths import ASSETS


def move_of(level, state):
    odds = shipped_odds(state.rules) if needs_odds(level) else None
    return choose(level, state, shipped_table(state.rules), odds)


@settings(max_examples=40)
@given(states(players=(1, 2, 3, 6)))
def test_every_level_makes_a_legal_move_within_its_worst_slip(state):
    assert points_lost(state, move_of("optimal", state)) == 0
    assert points_lost(state, move_of("champion", state)) >= 0
    for level, style in STYLES.items():
        assert points_lost(state, move_of(level, state)) <= style.worst_slip


@settings(max_examples=10)
@given(states())
def test_a_reload_and_the_order_of_the_dice_change_no_choice(state):
    fresh = Table(state.rules, (ASSETS / table_file(state.rules)).read_bytes())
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


@pytest.mark.parametrize("level", STYLES)
def test_no_level_settles_for_a_zero_or_a_poor_chance_with_a_roll_in_hand(level):
    for seed in "abcdefgh":
        for state, move, _ in decisions(OFFICIAL, [level], seed):
            if isinstance(move, Score) and state.rolls_left:
                assert state.placement(move)[1:] != (0, 0)
                assert move.box != "chance" or min(state.dice) >= 3, state


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_levels_are_in_order_and_average_what_the_picker_says(rules):
    easy, medium, hard, optimal, champion = (average(level, rules) for level in LEVELS)
    assert easy < medium < hard < champion < optimal == round(shipped_table(rules).par)
    for level in STYLES:
        score = average_score(level, rules, games=12)
        assert abs(score.mean - average(level, rules)) <= 0.5 + 4 * score.error


def test_optimal_scores_the_best_average_in_real_games():
    ends = (list(decisions(OFFICIAL, ["optimal"], str(seed)))[-1][2] for seed in range(250))
    score = Estimate.of(state.card.total for state in ends)
    assert abs(score.mean - shipped_table(OFFICIAL).par) <= 3 * score.error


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
            assert points_lost(state, move_of("champion", state)) < 1


def test_no_move_is_made_up():
    state, table = last_turn("12356/2", opponents_chance=20), shipped_table(OFFICIAL)
    with pytest.raises(MalformedError, match="bad-table"):
        choose("champion", state, table, None)
    with pytest.raises(IllegalError, match="roll-first"):
        choose("optimal", State(state.cards), table, None)
    with pytest.raises(ValueError, match="unknown level"):
        choose("human", state, table, None)

import pytest

from game.engine.state import Score
from game.strategy.coach.advice import WIN_EDGE, plays_to_win, ranked_moves
from tests.support import EMPTY, position
from tools.harness.games import shipped_odds, shipped_table


@pytest.mark.parametrize(
    ("text", "equal"),
    [
        ("3,6,9,12,15,18,22,24,25,30,40,-,21/11226/2", {"keep:11", "keep:22"}),
        # These are 0.009 apart, which is less than the table can tell.
        ("1,4,9,12,20,18,-,-,25,30,40,-,23/31212/2", {"keep:22", "keep:"}),
    ],
)
def test_equal_moves_lose_nothing(text, equal):
    state = position(text)
    ranked = ranked_moves(shipped_table(state.rules), state)
    assert {entry.move.name for entry in ranked if not entry.lost} == equal


def test_a_small_loss_is_not_called_equal():
    state = position(f"{EMPTY}/11236/2")
    second = ranked_moves(shipped_table(state.rules), state)[1]
    assert second.lost == pytest.approx(249.828 - 249.607, abs=0.02)


def test_a_gain_within_the_forecasts_error_is_no_play_for_the_win():
    """Exactly, Sixes wins 99.908% of the time and Fours 99.973%. The forecast has it reversed."""
    state = position(
        "-,-,15,-,15,-,23,-,25,30,40,50,23/34441/0&extras=1&vs=-,-,-,8,5,12,18,10,25,30,-,-,20"
    )
    odds, sixes, fours = shipped_odds(state.rules), Score("sixes"), Score("fours")
    chances = dict(odds.moves(state))
    assert 0 < chances[sixes] - chances[fours] < WIN_EDGE
    assert not plays_to_win(odds, state, sixes, fours)

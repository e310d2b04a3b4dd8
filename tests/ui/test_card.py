"""What the scorecard and the status line tell."""

import pytest

from tests.support import EMPTY, in_a_loop
from tests.ui.player import visit


@pytest.mark.parametrize(
    ("upper", "course", "plan"),
    [
        ("-,8,-,-,-,-", "2 ahead", "Earn it with 1× 1 3× 3"),
        ("3,-,-,-,-,-", "on track", "Three of each earns it."),
        ("1,4,9,12,-,-", "4 behind", "Earn it with 4× 5 3× 6"),
        ("0,0,3,12,15,-", "0", "The bonus is out of reach."),
        ("-,10,15,20,-,18", "+35", "Bonus won!"),
    ],
)
@in_a_loop
async def test_the_bonus_row_says_where_one_stands_and_what_would_win_it(upper, course, plan):
    player = await visit(f"?pace=instant#position={upper},-,-,-,-,-,-,-/12345/0")
    for die in player.all(".plan [role=img]"):
        die.string = die["aria-label"]
    assert player.text("[data-total=upper-bonus]") == course
    assert player.text(".plan").startswith(plan)


@in_a_loop
async def test_the_hundred_shows_in_each_offer_and_in_the_line_about_a_zero():
    player = await visit(
        "?pace=instant#position=-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0&rules=free-joker"
    )
    assert player.text("#status") == "Extra Yahtzee: +100! It may go in any open box."
    assert [tag.text for tag in player.all("[data-status=offered] small")] == ["+100"] * 12
    await player.score("ones")
    assert player.text("#status").startswith("You earned 100 for the extra Yahtzee, and put 0 in")


@in_a_loop
async def test_the_mover_is_named_all_through_a_turn():
    player = await visit(f"#position={EMPTY}/12334/2&vs={EMPTY}")
    for target, pause in (("#roll", 0.4), ("#status", 1), ("#roll", 1)):
        await player.tap(target, pause=pause)
        assert player.text("#status").startswith("Player 1")

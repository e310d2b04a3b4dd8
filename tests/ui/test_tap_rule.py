"""The tap rule by itself, and then in the interface. tests/browser has it with real layout."""

import pytest

from game.ui.actions.codec import Control
from game.ui.tap_rule import TapRule, Use
from tests.support import in_a_loop
from tests.ui.fakes import FakeMotion
from tests.ui.player import visit

A, B = Control("A"), Control("B")
TOP, BOTTOM = (0, 0, 100, 100), (0, 100, 100, 200)
HIGH, LOW = (50, 50), (50, 150)


def after_a_tap_on_a(before):
    """The rule when A was tapped at 1000, and the screen changed at once from `before`."""
    rule = TapRule()
    assert rule.counts(Use(A, HIGH, 1000))
    rule.screen_changes(lambda: before, 1020)
    return rule


@pytest.mark.parametrize(
    ("before", "spot", "counts"),
    [
        ([(A, TOP), (B, BOTTOM)], LOW, True),  # It was there all along.
        ([(A, TOP)], LOW, True),  # The tap brought it up, and the finger went there.
        ([(A, TOP)], (55, 60), False),  # It came up under the finger.
        ([(A, TOP), (B, TOP)], LOW, False),  # It moved.
    ],
)
def test_a_tap_soon_after_ones_own(before, spot, counts):
    assert after_a_tap_on_a(before).counts(Use(B, spot, 1200)) == counts
    assert after_a_tap_on_a(before).counts(Use(B, spot, 1420))


@pytest.mark.parametrize("spot", [LOW, "r"])
def test_a_control_that_came_up_unasked_waits_for_the_player_to_see_it(spot):
    rule = TapRule()
    rule.screen_changes(list, 1000)
    assert [rule.counts(Use(B, spot, time)) for time in (990, 1399, 1400)] == [False, False, True]


@pytest.mark.parametrize("repeatable", [False, True])
def test_a_control_acts_once_unless_it_is_for_repeating(repeatable):
    rule = after_a_tap_on_a([(A, TOP)])
    assert rule.counts(Use(A, HIGH, 1150), repeatable=repeatable) == repeatable


def test_a_run_of_taps_acts_once_until_it_is_plainly_meant():
    rule = after_a_tap_on_a([(A, TOP)])
    counted = [rule.counts(Use(B, HIGH, time)) for time in (1300, 1600, 1900, 2200)]
    assert counted == [False, False, False, True]


@in_a_loop
async def test_a_double_tap_on_a_die_holds_it():
    player = await visit("")
    await player.tap("#roll")
    await player.tap('[data-die="0"]', pause=0.2)
    await player.tap('[data-die="0"]')
    assert len(player.held) == 1


@in_a_loop
async def test_quick_deliberate_play_loses_no_tap():
    player = await visit("?players=human&seed=quick")
    for turn, box in enumerate(["ones", "twos", "chance"], 1):
        await player.tap("#roll", at=(200, 600), pause=FakeMotion.FLIGHT + 0.05)
        for slot in range(3):
            await player.tap(f'[data-die="{slot}"]', at=(60 * slot, 500), pause=0.1)
        await player.tap("#roll", at=(200, 600), pause=FakeMotion.FLIGHT + 0.05)
        assert (len(player.held), player.text("#rolls-left")) == (3, "1 roll left")
        await player.score(box, at=(100, 100), pause=0.15)
        assert player.filled == turn


@in_a_loop
async def test_the_pads_keys_can_be_tapped_in_a_burst():
    player = await visit("")
    await player.start_pad()
    for _die in range(5):
        await player.press("Add a 4", pause=0.1)
    await player.press("Clear dice")  # A sixth tap, on what has taken the keypad's place.
    assert player.offers["yahtzee"] == 50


@pytest.mark.parametrize("turns_before", [0, 12])
@in_a_loop
async def test_skipping_just_as_the_computer_ends_neither_rolls_nor_starts_a_rematch(turns_before):
    player = await visit("?seed=skip")
    await player.play(turns_before)
    await player.tap("#roll")
    await player.tap("[data-status=offered]", pause=0.1)
    while player.hook("turn") == "busy":
        await player.wait(0.1)
    before = player.board
    await player.tap("#rematch" if turns_before else "#roll", at=(200, 600))
    assert (player.board, player.one("#undo").has_attr("aria-disabled")) == (before, False)


@in_a_loop
async def test_a_key_pressed_twice_rolls_once():
    player = await visit("?players=human")
    await player.key("r", pause=0.2)
    await player.key("r")
    assert player.text("#rolls-left") == "2 rolls left"
    await player.key("r")
    assert player.text("#rolls-left") == "1 roll left"


@in_a_loop
async def test_a_double_tap_on_undo_takes_back_one_entry_of_the_pad():
    player = await visit("")
    await player.start_pad()
    await player.write("chance", 0, 20)
    await player.write("chance", 1, 21)
    await player.tap("#undo", pause=0.2)
    await player.tap("#undo")
    assert (player.total(0), player.total(1)) == (20, 0)

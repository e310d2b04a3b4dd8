"""What the page shows, says and plays while dice are in the air."""

import pytest

from game.engine.dice import seed_opening_with
from tests.support import EMPTY, in_a_loop
from tests.ui.player import visit

IN_THE_AIR, LANDED = 0.45, 0.8
YAHTZEE = f"?players=human&seed={seed_opening_with((4,) * 5)}"


def faces(player):
    return "".join(die["data-face"] for die in player.all("[data-die]"))


@in_a_loop
async def test_nothing_tells_the_result_until_the_dice_have_landed():
    player = await visit(YAHTZEE)
    await player.tap("#roll", pause=IN_THE_AIR)
    assert (player.hook("turn"), player.offers, player.page.said) == ("busy", {}, [])
    assert (player.all(".burst, .cheers"), player.device.chimes) == ([], [])
    assert len(player.device.knocks[-1]) == 10
    await player.wait(LANDED - IN_THE_AIR)
    assert (player.hook("turn"), player.offers["yahtzee"]) == ("0", 50)
    assert (len(player.all(".burst, .cheers")), len(player.device.chimes)) == (6, 1)
    assert player.page.said[0].startswith("Rolled 4 4 4 4 4. Yahtzee!")


@in_a_loop
async def test_a_second_roll_takes_back_the_offers_and_keeps_the_old_hint_and_chances():
    player = await visit(f"#position={EMPTY}/12334/2&vs={EMPTY}")
    await player.open("Settings")
    await player.choose("Win meter")
    await player.close()
    await player.tap('[data-die="1"]')
    before = player.text("#message"), player.text(".meter")
    await player.tap("#roll", pause=IN_THE_AIR)
    assert (player.offers, player.all(".marked"), player.motion.throws) == ({}, [], [[0, 2, 3, 4]])
    assert (player.text("#message"), player.text(".meter")) == before
    await player.wait()
    assert player.text("#message") != before[0]


@in_a_loop
async def test_the_roll_is_saved_before_it_lands():
    player = await visit(YAHTZEE)
    await player.tap("#roll", pause=0)
    assert (await player.reloaded()).offers["yahtzee"] == 50


@pytest.mark.parametrize("target", ["#roll", '[data-die="0"]', "[data-box=ones]", "#status", "r"])
@in_a_loop
async def test_a_tap_or_a_key_lands_the_dice_and_does_nothing_else(target):
    player = await visit("?players=human")
    await player.tap("#roll")
    await player.tap("#roll", at=(300, 600), pause=IN_THE_AIR)
    await (player.key(target, pause=0.05) if target == "r" else player.tap(target, pause=0.05))
    assert (player.hook("turn"), len(player.offers), player.device.knocks[-1]) == ("0", 13, [])
    assert (player.text("#rolls-left"), player.held) == ("1 roll left", "")


@in_a_loop
async def test_a_tap_on_roll_that_was_meant_to_land_the_dice_spends_no_roll():
    player = await visit("?players=human")
    await player.tap("#roll", pause=LANDED + 0.1)
    await player.tap("#roll")
    assert player.text("#rolls-left") == "2 rolls left"


@in_a_loop
async def test_without_motion_the_result_shows_at_once():
    player = await visit(YAHTZEE)
    player.motion.wanted = False
    await player.tap("#roll", pause=0.05)
    assert (player.offers["yahtzee"], player.motion.throws) == (50, [])


@in_a_loop
async def test_sorted_dice_line_up_after_they_land_and_are_held_by_their_place():
    player = await visit(f"?players=human&seed={seed_opening_with((6, 2, 5, 1, 2))}")
    await player.open("Settings")
    await player.choose("Sort the dice")
    await player.close()
    await player.tap("#roll", pause=IN_THE_AIR)
    assert faces(player) == "62512"
    await player.wait()
    assert (faces(player), player.motion.slides) == ("12256", [[3, 0, 2, -1, -4]])
    await player.tap('[data-die="4"]')
    await player.key("4")
    assert player.held == "56"
    await player.tap("#roll")
    assert (player.held, player.motion.throws[-1]) == ("56", [0, 1, 2])


@in_a_loop
async def test_points_fly_to_their_box_and_the_total_counts_up():
    player = await visit("#position=3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0")
    await player.score("sixes")
    counts = player.one("#top .counting")["data-counts"].split()
    assert player.motion.flown == [("18", 0, "sixes")]
    assert (counts[0], player.text("#top .total")) == ("45", "98")
    assert [*map(int, counts)] == sorted(map(int, counts))

from tests.support import in_a_loop
from tests.ui.player import visit


async def pad():
    player = await visit()
    await player.start_pad()
    return player


async def keys(player, faces):
    for face in faces:
        await player.key(face)


@in_a_loop
async def test_a_box_offers_only_the_points_that_dice_can_make():
    player = await pad()
    await player.score("yahtzee")
    assert player.text(".points button") == "0 50"


@in_a_loop
async def test_dice_tapped_in_outlast_a_reload_and_can_be_taken_away():
    player = await pad()
    await keys(player, "2346")
    player = await player.reloaded()
    await player.tap('[data-die="3"]')
    await keys(player, "556")
    assert (player.offers["small-straight"], player.offers["chance"]) == (30, 19)


@in_a_loop
async def test_the_hint_advises_for_the_rolls_that_are_left():
    player = await pad()
    await keys(player, "23455")
    await player.tap("#hint")
    await player.press("Show the hint")
    assert player.one("[data-move]")["data-move"] == "keep:2345"
    await player.press("2 rolls left")
    await player.press("1 roll left")
    assert player.one("[data-move]")["data-move"] == "score:small-straight"


@in_a_loop
async def test_a_correction_carries_through_to_a_later_bonus_and_can_be_undone():
    player = await pad()
    await player.write("yahtzee", 0, 0)
    await player.write("ones", 1, 3)
    await keys(player, "44444")
    assert player.offers == {"fours": 20}
    await player.score("fours")
    await player.write("yahtzee", 0, 50)
    assert (player.total(), player.total(kind="yahtzee-bonus")) == (170, 100)
    await player.tap("#undo")
    assert player.total() == 20


@in_a_loop
async def test_a_correction_is_refused_if_another_tab_has_changed_the_card():
    player = await pad()
    await player.write("chance", 0, 20)
    await player.write("chance", 1, 21)
    other = await visit(beside=player)
    await player.score("chance", 1)
    await other.tap("#undo")
    await other.tap("#undo")
    await other.write("sixes", 0, 6)
    await other.write("ones", 1, 2)
    await player.press("30")
    assert player.alerts == "The card was changed in another tab, so that score was not written."
    assert (player.total(0), player.total(1)) == (6, 2)

"""The analysis board."""

from tests.support import EMPTY, in_a_loop
from tests.ui.player import visit


async def analysing(address="?pace=instant"):
    player = await visit(address)
    await resume(player)
    return player


async def resume(player):
    await player.open("Analysis board")
    await player.tap("#start")


async def write(player, box, choice, seat=0):
    await player.tap(f'[data-seat="{seat}"][data-box="{box}"]')
    await player.press(choice)


async def tap_in(player, dice):
    for face in dice:
        await player.press(f"Add a {face}")


def written(player):
    return {cell["data-box"]: cell["data-points"] for cell in player.all("[data-status=filled]")}


@in_a_loop
async def test_a_position_is_tapped_in_on_the_card_and_the_dice():
    player = await analysing()
    assert player.all("select") == []
    await write(player, "fours", "three 4s: 12")
    await write(player, "yahtzee", "Yahtzee: 50")
    await write(player, "chance", "20")
    await write(player, "chance", "Erase this entry")
    await tap_in(player, "44144")
    await player.tap('[data-die="2"]')
    await tap_in(player, "4")
    await player.press("No rolls left")
    await player.press("Show the best moves")
    assert player.one("[data-move]")["data-move"] == "score:large-straight"
    await player.press("Details")
    await player.go_back()
    await write(player, "large-straight", "Cross out")
    assert player.all("[data-move]") == []
    await player.tap("#undo")
    await player.press("Show the best moves")
    await player.press("Play on")

    assert player.history.current().fragment == "#position=-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0"
    await player.open("History")
    assert player.all("[data-game]") == []


@in_a_loop
async def test_an_impossible_position_is_refused_and_stays_for_mending():
    player = await analysing()
    await write(player, "yahtzee", "Yahtzee: 50")
    await player.tap('[data-box="yahtzee"]')
    await player.choose("Extra Yahtzees", "1")
    await player.close()
    await tap_in(player, "12345")
    await player.press("Show the best moves")
    assert (bool(player.alerts), written(player)) == (True, {"yahtzee": "50"})
    await write(player, "sixes", "five 6s: 30")
    assert not player.alerts
    await player.press("Show the best moves")
    await player.press("Play on")
    assert player.history.current().fragment.endswith("/12345/2&extras=1")


@in_a_loop
async def test_it_keeps_its_card_under_other_rules_and_has_an_opponent_only_when_asked():
    player = await analysing()
    await write(player, "fours", "three 4s: 12")
    await write(player, "full-house", "Full House: 25")
    assert player.all('[data-seat="1"]') == []
    for rules, boxes in (("Yatzy", {"fours"}), ("Yahtzee", {"fours", "full-house"})):
        await player.go_back()
        await player.choose("Rules", rules)
        await player.tap("#start")
        assert written(player).keys() == boxes
    await player.go_back()
    await player.press("With an opponent")
    await player.tap("#start")
    await write(player, "ones", "Cross out", seat=1)
    await tap_in(player, "12345")
    await player.press("Show the best moves")
    assert player.one("[data-move]").has_attr("data-win")
    await player.press("Play on")
    assert "vs=0,-,-,12," in player.history.current().fragment


@in_a_loop
async def test_undo_takes_back_each_change_and_closing_leaves_the_game_as_it_was():
    player = await visit()
    await player.play(2)
    before = player.board
    await resume(player)
    await write(player, "ones", "one 1: 1")
    await tap_in(player, "6")
    for _change in range(2):
        await player.tap("#undo")
    assert (written(player), player.all("[data-face]")) == ({}, [])
    await player.press("Close")
    assert (player.board, player.hook("ranked")) == (before, "true")


@in_a_loop
async def test_it_starts_from_a_position_that_has_had_help_and_can_be_cleared():
    player = await analysing(f"?pace=instant#position=3{EMPTY[1:]}/23455/1")
    assert (written(player), len(player.all("[data-face]"))) == ({"ones": "3"}, 5)
    await player.go_back()
    await player.press("Start from an empty card")
    assert (written(player), player.all("[data-face]")) == ({}, [])


@in_a_loop
async def test_it_never_takes_the_computers_card_for_ones_own():
    player = await visit("?seed=busy")
    await player.play(1)
    await player.tap("#roll")
    await player.tap("#hint")
    await player.score("chance", pause=0.8)
    await player.tap("#menu", pause=0.45)
    await player.press("More", at=(100, 0), pause=0.1)
    await player.press("Analysis board", at=(200, 0), pause=0.1)
    assert (player.dialog, player.ctx.session.busy) == ("analysis", True)
    await player.wait()
    await player.tap("#start")
    assert written(player) == {}

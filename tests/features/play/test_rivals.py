import pytest

from game.engine.dice import seed_opening_with
from game.strategy.levels import LEVELS
from game.strategy.opponents import choose
from game.ui.board.reactions import reaction
from tests.support import after_move, in_a_loop, new_game
from tests.ui.player import visit
from tools.harness.games import shipped_table


@in_a_loop
async def test_before_the_first_roll_one_tap_brings_another_rival_or_none():
    player = await visit()
    assert (player.text(".pick[aria-pressed=true]"), player.text("#rival p")) == (
        "Optimal",
        "Gizmo",
    )
    await player.press("Solo")
    assert (len(player.all(".chip")), player.text("#rival")) == (1, "")
    await player.press("Medium: Mochi")
    await player.tap("#roll")
    assert (player.all(".pick"), player.hook("ranked")) == ([], "true")
    player = await player.reloaded()
    assert "Mochi Medium" in player.text("#top")
    await player.open("History")
    assert len(player.all("[data-game]")) == 1


@pytest.mark.parametrize("address", ["?seed=1", "#daily", "?players=human,human"])
@in_a_loop
async def test_a_game_that_is_tied_to_its_dice_or_players_offers_no_other(address):
    assert (await visit(address)).all(".pick") == []


@in_a_loop
async def test_a_rivals_dice_have_its_colour_and_stay_beside_its_box_until_one_rolls():
    player = await visit("?seed=x&players=human,hard")
    await player.tap("#roll")
    await player.tap("[data-status=offered]", pause=0.7)
    assert {die.get("data-tint") for die in player.all("[data-die]")} == {"hard"}
    await player.wait()
    turn = player.ctx.session.game.record.fillings[-1]
    row = player.one(".scored[data-tint=hard]").find_parent("tr")
    assert row.select_one('[data-seat="1"][data-status=filled]')["data-box"] == turn.event.box
    assert [int(use["href"][-1]) for use in row.select(".scored use")] == sorted(turn.dice)
    await player.tap("#roll")
    assert player.all("[data-die][data-tint], .scored") == []


@pytest.mark.parametrize(("is_on", "words"), [(True, "Blip: Wow! They all match!"), (False, "")])
@in_a_loop
async def test_a_rival_remarks_on_a_yahtzee_unless_that_is_turned_off(is_on, words):
    player = await visit(f"?players=human,easy&seed={seed_opening_with((4,) * 5)}")
    player.ctx.preferences.change({"reactions": is_on})
    await player.tap("#roll")
    await player.score("yahtzee", pause=0.2)
    assert (player.text(".bubble"), len(player.all('#rival [href="#i-amazed"]'))) == (words, 1)
    await player.wait()
    await player.tap("#roll")
    assert player.all(".bubble") == []


def test_remarks_are_rare():
    remarks = 0
    for number, level in enumerate(LEVELS[:4] * 3):
        game, last = new_game(f"human,{level}", seed=str(number)), ""
        while not game.state.over:
            said = reaction(game.record)
            words = said.words if said else ""
            remarks, last = remarks + (words not in ("", last)), words
            game = game if game.state.dice else game.roll()
            move = choose(level, game.state, shipped_table(game.state.rules), None)
            game = after_move(game, move)
    assert 0.5 < remarks / 12 < 2.5

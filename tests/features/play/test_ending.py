"""The result card, and what leads on from it."""

import pytest

from game.strategy.opponents import choose
from tests.support import after_move, in_a_loop
from tests.ui.player import finish, visit
from tools.harness.games import shipped_table


def played_well(game, *, by_people=True):
    """The game to its end, with the best moves for one side and the first box for the other."""
    while not game.state.over:
        game = game if game.state.dice else game.roll()
        state = game.state
        move = choose("optimal", state, shipped_table(state.rules), None)
        if game.mover.human != by_people:
            game = game.score(
                state.rules.boxes[min(state.placements, key=lambda p: p.points).box].id
            )
        else:
            game = after_move(game, move)
    return game


@pytest.mark.parametrize(
    ("level", "wins", "offer"),
    [
        ("optimal", False, "Go easier: play Zigzag"),
        ("optimal", True, "Step up: play Hoot"),
        ("easy", False, ""),
        ("champion", True, ""),
    ],
)
@in_a_loop
async def test_the_next_rival_is_a_step_down_after_a_loss_and_up_after_a_win(level, wins, offer):
    player = await visit(f"?pace=instant&players=human,{level}&rules=wild")
    await finish(player, wins=wins)
    assert player.text("#result [data-action=PlayRival] b") == offer
    assert ("You win!" in player.text("#result")) == bool(player.all(".triumph")) == wins
    if offer:
        await player.press(f"{offer}.*")
        assert player.text("#rival b") == offer.split()[-1]
        assert (await player.reloaded()).ctx.session.game.state.rules.id == "wild"


@in_a_loop
async def test_the_card_sets_a_game_against_those_before_and_the_ladder_keeps_the_record():
    player = await visit("?pace=instant&players=human,medium")
    first = (await finish(player, wins=False)).state.cards[0]
    assert f"Bonus missed by {63 - first.upper}" in player.text(".facts")
    assert "Your first score here" in player.text(".facts")
    await player.tap("#rematch")
    card = (await finish(player)).state.cards[0]
    facts = player.text(".facts")
    assert f"{card.total - first.total} above your average of {first.total}" in facts
    assert f"Your best before this game: {first.total}" in facts
    assert "Against Mochi: won 1, lost 1" in facts
    assert "Wine felt" in player.text(".onward")
    for entry in ("Rivals", "New game"):
        await player.open(entry)
        assert (
            "Mochi Medium Beaten A fair match for a casual player. You: won 1, lost 1"
            in player.text()
        )
        assert len(player.all(".beaten")) == 1


@pytest.mark.parametrize(
    ("position", "box", "facts"),
    [
        ("3,6,9,12,15,-,22,0,25,30,40,50,20/66666/0", "sixes", "130 for an extra Yahtzee"),
        ("3,6,9,12,15,-,22,0,25,30,40,0,20/66661/0", "sixes", "24 for Sixes, in round 13"),
        ("3,6,9,12,15,-,22,0,25,30,40,0,20/66661/0", "sixes", "Bonus made with 6 to spare"),
        ("3,6,9,12,15,-,22,0,25,30,40,0,20/66111/0", "sixes", "Bonus missed by 6"),
    ],
)
@in_a_loop
async def test_the_best_moment_and_the_bonus(position, box, facts):
    player = await visit(f"?pace=instant#position={position}")
    await player.score(box)
    assert facts in player.text(".facts")
    assert player.text(".solo-total") == f"{player.total()} points"


@in_a_loop
async def test_the_result_folds_away_and_is_shared_as_a_picture():
    player = await visit("?pace=instant&players=human,easy")
    await finish(player)
    await player.press("Card")
    assert "folded" in player.one("#board")["class"]
    await player.tap("#share")
    written = {caption.text for caption in player.device.pictures[-1].captions}
    assert {"I won!", "Blip", str(player.total()), str(player.total(1)), "example.org"} <= written
    await player.press("Save the picture")
    assert player.device.downloads == [b"a picture"]
    assert all(field.find_parent("details") for field in player.all("dialog [readonly]"))


@in_a_loop
async def test_a_milestone_unlocks_its_colour_and_no_other():
    player = await visit("?pace=instant&players=human")
    await player.open("Milestones and colours")
    await player.press("Ocean felt")
    assert player.hook("felt") == "green"
    await player.close()
    await player.play()
    await player.press("Unlocked: Ocean felt.*")
    await player.press("Ocean felt")
    await player.press("Gold dice")
    player = await player.reloaded()
    assert (player.hook("felt"), player.hook("dice")) == ("ocean", "ivory")


@in_a_loop
async def test_a_run_of_taps_to_skip_the_rival_stops_at_the_result():
    player = await visit("?players=human,easy")
    await player.play(12)
    await player.tap("#roll")
    await player.tap("[data-status=offered]", pause=0.5)
    for _tap in range(12):
        await player.tap("#controls .main-button:not([hidden])", at=(200, 600), pause=0.35)
    assert player.hook("turn") == "over"
    await player.wait(1)
    await player.tap("#rematch", at=(200, 600))
    assert player.hook("turn") == "0"

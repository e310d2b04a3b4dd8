"""The result card, and what leads on from it."""

import re

import pytest

from tests.support import in_a_loop
from tests.ui.player import finish, visit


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
        assert player.text("#rival p") == offer.split()[-1]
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
    assert "Wine table" in player.text(".onward")
    await player.open("New game")
    assert (
        "Mochi Medium Beaten A fair match for a casual player. You: won 1, lost 1" in player.text()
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
    assert re.findall('<use href="#i-(easy|0)"', player.device.pictures[-1].art) == ["0"]
    await player.press("Save the picture")
    assert player.device.downloads == [b"a picture"]
    assert all(field.find_parent("details") for field in player.all("dialog [readonly]"))


@in_a_loop
async def test_a_milestone_unlocks_its_colour_and_no_other():
    player = await visit("?pace=instant&players=human")
    await player.open("Milestones and colours")
    await player.press("Ocean table")
    assert player.hook("felt") == "green"
    await player.close()
    await player.play()
    await player.press("Unlocked: Ocean table.*")
    await player.press("Ocean table")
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


@pytest.mark.parametrize(("plays_well", "rival"), [(False, "Blip"), (True, "Gizmo")])
@in_a_loop
async def test_after_three_games_the_rival_on_offer_plays_as_the_player_does(plays_well, rival):
    player, offers = await visit("?pace=instant&players=human,hard"), []
    for _game in range(3):
        await (finish(player) if plays_well else player.play())
        offers.append(player.text("#result [data-action=PlayRival] b"))
        await player.tap("#rematch")
    assert ["match" in offer for offer in offers] == [False, False, True]
    assert offers[-1] == f"A good match: play {rival}"


@in_a_loop
async def test_a_milestone_is_announced_once():
    player = await visit("?pace=instant&players=human")
    await player.play()
    assert "Unlocked" in player.text("#result")
    await player.tap("#undo")
    await player.tap("[data-status=offered]")
    assert (player.hook("turn"), "Unlocked" in player.text("#result")) == ("over", False)

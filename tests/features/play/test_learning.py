"""Learn as you play."""

import random
import re
from collections import Counter

import pytest

from game.engine.dice import seed_opening_with
from game.engine.rule_sets import RULES
from game.features.play import lessons
from game.model.settings import LANGUAGES
from game.ui.text import words
from game.ui.text.names import box_name
from tests.support import in_a_loop, new_game, position, random_move
from tests.ui.player import visit
from tools.messages import compiled_catalogues


@in_a_loop
async def test_only_a_first_visit_offers_it_and_only_until_the_first_roll():
    player = await visit("?pace=instant")
    assert player.text("#status") == "New to Yahtzee? Learn as you play"
    assert player.text(".pick[aria-pressed=true]") == "Optimal"
    await player.play()
    await player.tap("#rematch")
    assert player.all("#learn") == (await player.reloaded()).all("#learn") == []


@in_a_loop
async def test_a_first_turn_is_taught_with_the_dice_on_the_table(monkeypatch):
    monkeypatch.setattr("game.model.game.new_seed", lambda: seed_opening_with((5, 2, 5, 1, 6)))
    player = await visit("?rules=yatzy")
    await player.tap("#learn")
    game = player.ctx.session.game
    assert (game.record.players[1].kind, game.state.rules.id, game.ranked) == (
        "easy",
        "yatzy",
        True,
    )
    assert "Fill your 15 boxes" in player.text(".tip") == player.page.said[-1]

    await player.tap("#roll", pause=0.3)
    assert player.all(".tip") == [], "it would give the dice away while they fly"
    await player.wait()
    assert "Tap your 5s to hold them" in player.text(".tip")
    await player.key("1")
    await player.key("3")
    player = await player.reloaded()
    assert "then roll the others" in player.text(".tip")
    await player.score("fives", pause=0.3)
    assert player.text(".tip") == "You scored 5 + 5 = 10 points in Fives."
    await player.wait()
    assert player.text(".tip").endswith("in Fives. Your turn.")
    await player.tap("#roll")
    assert "only once" in player.text(".tip")


@in_a_loop
async def test_it_can_be_left_and_comes_back_only_from_how_to_play():
    player = await visit("?pace=instant#learn")
    await player.tap("#roll")
    board = player.board
    await player.press("Stop tips")
    player = await player.reloaded()
    assert (player.board, player.all(".tip, .stop-tips")) == (board, [])
    await player.open("How to play")
    await player.press("Learn as you play")
    assert (player.dialog, len(player.all(".tip"))) == (None, 1)
    await player.play()
    await player.tap("#rematch")
    assert player.all(".tip, .stop-tips") == []


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_idea_is_said_once_in_a_short_sentence_that_fits_the_dice(rules, lang):
    words.use(lang, compiled_catalogues().get(lang))
    seed = f"{rules.id} {lang}"
    game, luck, said = new_game("human,easy", rules, seed), random.Random(seed), Counter()
    holding = {lessons._holding_a_set, lessons._holding_a_run, lessons._holding_one}
    while not game.state.over:
        text, state = lessons.lesson(game), game.state
        assert len(text) < 115
        assert "{" not in text
        if text and game.mover.human and (state.dice or not game.journal):
            said[idea := lessons._due(game.record)] += 1
            if idea in holding:
                assert {int(face) for face in re.findall(r"\d", text)} <= set(state.dice)
            if idea is lessons._choosing:
                assert any(
                    str(points) in text and box_name(rules.boxes[box].id) in text
                    for box, points, _extra in state.placements
                )
        game = random_move(game, luck)
    assert set(said.values()) == {1}
    assert holding & set(said)
    assert {lessons._goal, lessons._choosing} <= set(said)
    assert lessons._bonus in said or not game.record.fillings[5].before.cards[0].bonus_in_reach


def test_taking_a_zero_is_taught_when_nothing_fits():
    state = position("3,6,9,12,15,18,20,20,25,30,-,-,20/11246/0")
    assert lessons._zero(state).endswith("has to take a 0. Tap one, such as Yahtzee.")


@in_a_loop
async def test_the_offer_does_not_come_back_after_tips_are_stopped_at_once():
    player = await visit()
    await player.tap("#learn")
    await player.press("Stop tips")
    assert player.all("#learn, .tip") == []

"""Every question takes the focus, stays until it is answered, and takes Escape for no."""

import pytest

from tests.support import in_a_loop
from tests.ui.player import visit


async def hints_cost():
    player = await visit("?pace=instant")
    await player.tap("#roll")
    await player.key("h")
    return player


async def undo_at_the_end():
    player = await visit("?pace=instant")
    await player.play()
    await player.tap("#review")
    await player.close()
    await player.key("u")
    return player


async def undo_while_the_rival_plays():
    player = await visit("?players=human,easy,easy")
    player.ctx.preferences.change({"feedback": True})
    await player.tap("#roll")
    await player.score("ones", pause=1)
    await player.key("u")
    return player


async def coachs_doubt():
    player = await visit("?pace=instant&seed=doubt")
    player.ctx.preferences.change({"coach": 1})
    await player.tap("#roll")
    await player.score("yahtzee")
    return player


every_question = pytest.mark.parametrize(
    "ask", [hints_cost, undo_at_the_end, undo_while_the_rival_plays, coachs_doubt]
)


@every_question
@in_a_loop
async def test_it_stays_whatever_else_is_tried_until_escape_says_no(ask):
    player = await ask()
    question, game = player.text(".question"), player.ctx.session.game
    assert (bool(question), player.focus.on) == (True, ".question .strong")
    for key in "rhu1":
        await player.key(key)
    for control in player.all("#hint, #rematch, [data-status=offered]"):
        await player.tap(control)
    await player.open("Settings")
    await player.choose("Sort the dice")
    await player.close()
    assert (player.text(".question"), player.ctx.session.game) == (question, game)
    await player.key("Escape")
    assert (player.all(".question"), player.ctx.session.game) == ([], game)


@every_question
@in_a_loop
async def test_the_focused_answer_says_yes(ask):
    player = await ask()
    game = player.ctx.session.game
    await player.tap(player.focus.on)
    assert player.all(".question") == []
    assert player.ctx.session.game.id == game.id
    assert player.ctx.session.game.revision > game.revision

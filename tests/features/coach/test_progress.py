"""The rating, the habits and their drills."""

import re

import pytest

from game.engine.rule_sets import OFFICIAL
from game.engine.state import Keep
from game.model.marks import Mark
from game.session.completion import completed
from game.strategy.coach.advice import ranked_moves
from game.strategy.opponents import choose
from tests.support import after_move, in_a_loop, new_game
from tests.ui.player import visit
from tools.harness.games import shipped_table
from tools.harness.habits import PLANTED

TABLE = shipped_table(OFFICIAL)


async def with_games(count, habit="stopping", marks=()):
    """A player with that many games of otherwise perfect play, and the points that each lost."""
    player = await visit()
    ctx, lost = player.ctx, []
    for number in range(count):
        game = new_game(seed=f"progress{number}")
        while not game.state.over:
            game = game if game.state.dice else game.roll()
            move = PLANTED[habit](game.state) or choose("optimal", game.state, TABLE, None)
            game = after_move(game, move)
        game = await completed(game._replace(finished=1000 + number).marked(*marks), ctx.tables)
        lost.append(ctx.games.save(game).mistakes[0])
    await player.open("Progress")
    return player, lost


async def solve(player):
    best = ranked_moves(TABLE, player.ctx.router.position())[0].move
    if not isinstance(best, Keep):
        await player.score(best.box)
        return
    for face in best.faces:
        await player.tap(f'[data-face="{face}"][aria-pressed=false]')
    await player.tap("#roll")


@in_a_loop
async def test_the_rating_is_the_best_average_less_the_last_ten_games_mistakes():
    player, lost = await with_games(12)
    score = round(TABLE.par - sum(lost[2:]) / 10)
    assert re.match(
        rf"You play like {score} give or take \d+, from the last 10 games The closest rival is",
        player.text(".rating"),
    )
    assert "the last 6 games" in player.text()
    habit = player.one(".habits > li")
    cost = int(re.match(r"Stopping too soon about (\d+) points a game", habit.text)[1])
    assert 0.75 < cost / (sum(lost[2:]) / 10) <= 1  # A few of its stops are in the wrong box, too.
    await player.press("Your examples")
    assert len(player.all(".mistake-card")) == 2


@in_a_loop
async def test_games_with_help_say_nothing_of_progress():
    player, _lost = await with_games(2, marks=[Mark.HELPED])
    assert "Finish a game without hints" in player.text()


@in_a_loop
async def test_a_missed_drill_comes_back_at_its_end_and_on_a_later_visit_until_it_is_solved():
    player, _lost = await with_games(2)
    await player.press("Practise")
    router = player.ctx.router
    missed = router.position()
    assert player.text("#message").startswith("Stopping too soon · 1 of 6.")
    await player.press("Show me")
    assert "This one will come again." in player.text("#message")
    for number in range(2, 8):
        await player.press("Next puzzle")
        assert (f"{number} of 6." if number < 7 else "Once more.") in player.text("#message")
        await solve(player)
        assert player.text("#message").startswith("Right!")
    assert router.position() == missed

    player = await visit(beside=player)
    await player.open("Progress")
    assert "1 missed puzzle is waiting." in player.text()
    await player.press("Practise")
    assert player.ctx.router.position() == missed
    await solve(player)
    await player.press("Back")
    assert (player.dialog, "missed drill" in player.text()) == ("progress", False)


@in_a_loop
async def test_unreadable_drills_are_set_aside():
    player, _lost = await with_games(1)
    player.local.entries["drills"] = '{"version":9}'
    await player.open("Progress")
    assert "missed puzzles could not be read" in player.alerts
    assert '{"version":9}' in player.local.entries.values()


@in_a_loop
async def test_a_drill_ends_with_its_score_what_that_is_worth_and_what_to_do_next():
    player, _lost = await with_games(2)
    cost = int(re.search(r"about (\d+) points a game", player.text(".habits"))[1])
    await player.press("Practise")
    for misses, onward in ((3, "Practise again"), (0, "Play a game")):
        for number in range(6 + misses):
            await (player.press("Show me") if number < misses else solve(player))
            await player.press("Next puzzle" if number < 5 + misses else "How did I do.")
        said = re.match(r"(\d) of 6 right .* about (\d+) points a game", player.text("#message"))
        assert int(said[1]) == 6 - misses
        assert int(said[2]) == pytest.approx(cost * (6 - misses) / 6, abs=1)
        await player.press(onward)
    assert (player.dialog, player.text("#message"), player.hook("ranked")) == (None, "", "true")


@in_a_loop
async def test_progress_opens_on_me_although_someone_else_played_last():
    player = await visit("?players=human&pace=instant")
    await player.play()
    await player.open("New game")
    await player.press("Pass and play")
    for field, name in zip(player.all("dialog [type=text]"), ("Bo", "Cy"), strict=True):
        await player.type(field["aria-label"], name)
    await player.press("Start game")
    await player.play()
    await player.open("Progress")
    assert player.text(".rating").startswith("You play like")

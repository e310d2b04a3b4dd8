"""The review, and its steps and puzzles."""

import re

import pytest

from game.strategy.opponents import choose
from tests.support import EMPTY, after_move, in_a_loop
from tests.ui.player import visit
from tools.harness.games import shipped_table


def played_like(level, game):
    """The game to its end: the person plays as `level`, and the rival as itself."""
    while not game.state.over:
        game = game if game.state.dice else game.roll()
        kind = level if game.mover.human else game.mover.kind
        game = after_move(game, choose(kind, game.state, shipped_table(game.state.rules), None))
    return game


@pytest.fixture
def reviewed():
    async def review():
        player = await visit("?seed=review&pace=instant")
        await player.play()
        await player.tap("#review")
        return player

    return review


@in_a_loop
async def test_the_review_adds_up(reviewed):
    player = await reviewed()
    for seat in (0, 1):
        terms = player.all(f'[data-seat="{seat}"][data-review]')
        par, luck, mistakes = (float(term["data-points"]) for term in terms)
        assert (par, round(par + luck - mistakes, 2)) == (254.59, player.total(seat))
        assert (mistakes > 0) == (seat == 0)
    assert all(term.find_parent("details") for term in player.all("[data-review], .chart"))


@in_a_loop
async def test_it_opens_with_whole_numbers_and_three_cards(reviewed):
    player = await reviewed()
    lost = player.total(1) - player.total()
    assert player.text(".lead").startswith(f"You lost to Gizmo by {lost}.")
    assert not re.search(r"\d\.\d", player.text("#dialog-body > p"))
    costs = [
        -int(cost.text.split()[-1].replace("\u2212", "-"))
        for cost in player.all(".mistake-card .cost")
    ]
    assert (len(costs), costs) == (3, sorted(costs, reverse=True))
    card = player.text(".mistake-card:first-child")
    assert re.search(r"Round \d+ · 2 rolls left .* Played Take .* Better Keep .*\. Try it", card)
    await player.press("Gizmo")
    assert "No mistakes to learn from" in player.text()
    assert player.all(".mistake-card") == []


@in_a_loop
async def test_among_several_the_headline_names_whose_game_is_shown_and_the_best_other():
    player = await visit("?players=easy,human,optimal,medium&seed=many&pace=instant")
    await player.play()
    await player.tap("#review")
    totals = dict(zip(("Blip", "You", "Gizmo", "Mochi"), map(player.total, range(4)), strict=True))
    first, second, *_rest = sorted(totals, key=totals.get, reverse=True)
    assert player.text(".lead").startswith(
        f"You lost to {first} by {totals[first] - totals['You']}."
    )
    await player.choose("Player", first)
    assert player.text(".lead").startswith(f"{first} beat {second} by")


@in_a_loop
async def test_an_answer_to_a_challenge_opens_on_the_challengers_own_game():
    sender = await visit("?players=human&pace=instant")
    await sender.play()
    await sender.tap("#share")
    friend = await visit("?pace=instant#" + sender.value("Challenge a friend").partition("#")[2])
    await friend.tap("#roll")
    await friend.score("chance")
    await friend.play()
    await friend.press("Send your score")
    await sender.follow(friend.value("Your message"))
    await sender.close()
    await sender.tap("#review")
    assert sender.text(".tabs [aria-pressed=true]") == "You"
    assert sender.text(".lead").startswith("You ")


@in_a_loop
async def test_a_decision_leads_to_the_board_and_back_to_the_same_place_in_the_review(reviewed):
    player = await reviewed()
    await player.tap(".review-details summary")
    player.page.scroll = 640

    await player.tap(player.all(".decision")[4])
    await player.tap("#later")
    assert len(player.all('[data-seat="0"][data-status=filled]')) == 5
    assert re.match(r"Round 6 · 2 rolls left .*: cost about \d+ points?$", player.text(".step"))
    assert (len(player.all(".cost-strip rect")), player.one(".here")["x"]) == (13 + 1, "5")
    faces = "".join(die["data-face"] for die in player.all("[data-die]"))
    await player.press("Copy a link to this position")
    assert (player.text("#dialog-done"), player.page.scroll) == ("Copied.", 0)
    assert f"/{faces}/2&vs=" in player.device.clipboard
    await player.close()
    await player.tap("#review")
    assert (player.dialog, player.page.scroll) == ("review", 640)
    assert player.one(".review-details").has_attr("open")


@in_a_loop
async def test_a_puzzle_keeps_its_answer_back_until_it_is_asked_for(reviewed):
    player = await reviewed()
    await player.press("Try it")
    assert player.text("#message p").startswith("1 of 3. What is best")
    await player.tap("[data-status=offered]")
    assert ("Not quite" in player.text("#message"), player.all(".marked")) == (True, [])
    await player.press("Show me")
    assert player.all(".marked")
    await player.press("Next puzzle")
    assert player.text("#message p").startswith("2 of 3.")
    await player.press("Back to the review")
    assert player.dialog == "review"


@pytest.mark.parametrize("options", ["", "?hints=off"])
@in_a_loop
async def test_a_link_poses_a_position_with_the_answer_hidden(options):
    sender = await visit(f"#position={EMPTY}/11666/2")
    await sender.open("Share")
    player = await visit(options + "#" + sender.value("As a puzzle").partition("#")[2], framed=True)
    assert (player.hook("position"), player.hook("ranked")) == (f"{EMPTY}/11666/2", "false")
    assert player.all("[data-move], [data-reason], .marked") == []
    for place in (2, 3, 4):
        await player.tap(f'[data-die="{place}"]')
    await player.tap("#roll")
    assert player.text("#message").startswith("Right! Keep 6 6 6 for Sixes rather than take 25")
    assert (await player.reloaded()).text("#message").startswith("What is best")
    await player.press("Play on")
    await player.score("full-house")
    assert player.total() == 25


@pytest.mark.parametrize("level", ["easy", "medium", "optimal"])
@in_a_loop
async def test_the_margin_adds_up_and_the_words_follow_its_largest_cause(level):
    player = await visit(f"?players=human,{level}&seed=margin&pace=instant")
    for _game in range(3):
        player.ctx.session.amend(lambda game: played_like("medium", game))
        await player.wait()
        await player.tap("#review")
        *causes, (_all, margin) = (
            (name.text.lower(), int(points.text.replace("\u2212", "-")))
            for name, points in zip(
                player.all(".sum-table th"), player.all(".sum-table td"), strict=True
            )
        )
        assert sum(points for _name, points in causes) == margin == player.total() - player.total(1)
        reason = max(causes, key=lambda cause: cause[1] * margin)[0]
        largest = max(causes, key=lambda cause: abs(cause[1]))[0]
        despite = "" if largest == reason else f", despite {largest}"
        assert player.text(".lead").lower().endswith(f"the biggest reason was {reason}{despite}.")
        await player.close()
        await player.press("Rematch")


@in_a_loop
async def test_a_mistake_names_its_habit_and_leads_to_a_drill_and_back(reviewed):
    player = await reviewed()
    assert player.text(".mistake-card:first-child .habit b") == "Stopping too soon"
    await player.press("Practise")
    assert player.text("#message").startswith("Stopping too soon · 1 of 6.")
    await player.press("Back")
    assert player.dialog == "review"

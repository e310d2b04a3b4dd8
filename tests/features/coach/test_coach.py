import asyncio
import re

import pytest

from game.engine.dice import seed_opening_with
from tests.support import EMPTY, in_a_loop
from tests.ui.fakes import FakeSite
from tests.ui.player import visit

LAST_BOX = "3,6,9,12,15,18,22,24,25,30,40,0,"


async def coached(position, *, close_hint=True):
    player = await visit()
    await player.open("Settings")
    await player.choose("Coach", "All mistakes")
    await player.follow(f"#position={position}")
    if close_hint:
        await player.tap("#hint")
    return player


@in_a_loop
async def test_a_hint_has_every_move_and_its_chance_of_winning():
    player = await visit(f"#position={EMPTY}/12345/2")
    assert len(player.all("[data-move]")) == 13 + 31
    await player.follow(f"#position={LAST_BOX}-/44555/1&vs={LAST_BOX}26")
    wins = {row["data-move"]: float(row["data-win"]) for row in player.all("[data-move]")}
    assert (wins["score:chance"], wins["keep:555"]) == (0, round(2 / 36, 4))
    assert "Keep 5 5 5 wins more often, though: 6% against 0%." in player.text("#message")


@in_a_loop
async def test_tapping_hint_holds_its_dice_and_the_ranking_is_one_tap_away():
    player = await visit(f"?seed={seed_opening_with((5, 1, 5, 2, 6))}&players=human&pace=instant")
    await player.tap("#roll")
    await player.tap("#hint")
    assert (player.text("[data-reason]")[:8], player.held) == ("Keep 5 5", "55")
    assert (player.all("[data-move]")[0]["data-move"], player.all(".move")) == ("keep:55", [])
    await player.press("Details")
    assert player.text(".columns") == "Move Expected score Points lost"
    await player.tap('[data-move="keep:26"] button')
    assert re.match(
        r"Your pick costs about \d+ points. Keep 5 5 for Fives, not 2 6", player.text("#message")
    )
    assert (player.held, [die["data-face"] for die in player.all(".marked")]) == ("26", ["5", "5"])
    await player.tap('[data-die="0"]')
    assert player.all(".move[aria-pressed=true]") == []
    await player.go_back()
    assert (player.all(".move"), player.history.has_left) == ([], False)
    await player.press("Hold")
    assert player.held == "55"
    await player.tap("#roll")
    assert player.text("#message") == ""


@in_a_loop
async def test_what_a_link_suggests_does_not_look_chosen_and_the_coach_minds_a_roll_without_it():
    player = await coached(f"{EMPTY}/16666/2", close_hint=False)
    await player.press("Details")
    assert (player.held, player.all("#message [aria-pressed=true]")) == ("", [])
    assert [tag["data-text"] for tag in player.all(".marked .tag")] == ["Keep?"] * 4
    assert player.text("#unranked") == "Practice"
    await player.tap("#roll")
    assert player.text("#message").startswith("Roll all dice: are you sure?")
    await player.press("Show me")
    assert player.text("[data-reason]").startswith("Keep 6 6 6 6 rather than roll all dice.")
    await player.open("History")
    assert player.all("[data-game]") == []


@in_a_loop
async def test_a_blunder_is_not_praised_for_a_gain_within_the_forecasts_error():
    own, other = "-,-,15,-,15,-,23,-,25,30,40,50,23", "-,-,-,8,5,12,18,10,25,30,-,-,20"
    player = await coached(f"{own}/34441/0&extras=1&vs={other}")
    await player.score("sixes")
    assert "are you sure? Another move averages about 41 points more" in player.text("#message")


@pytest.mark.parametrize("trouble", ["fails", "hangs"])
@pytest.mark.parametrize(("file", "words"), [(".odds", "are you sure"), (".values", "can't check")])
@in_a_loop
async def test_no_blunder_is_played_unasked_for_want_of_data(trouble, file, words):
    site = FakeSite()
    fetch = site.fetch

    async def faulty(name):
        if name.endswith(file):
            await asyncio.sleep(1e6 if trouble == "hangs" else 0)
            raise OSError(name)
        return await fetch(name)

    site.fetch = faulty
    player = await visit(
        f"?players=human,human&seed={seed_opening_with((2, 3, 4, 5, 6))}", site=site
    )
    await player.open("Settings")
    await player.choose("Coach", "Big mistakes")
    await player.close()
    await player.tap("#roll")
    await player.score("ones", pause=2)
    assert (words in player.text("#message"), player.filled) == (True, 0)
    await player.press("Play it")
    assert player.filled == 1


@in_a_loop
async def test_feedback_follows_the_turn_and_only_an_undo_after_it_unranks():
    player = await visit("?players=human,easy&pace=instant")
    await player.open("Settings")
    await player.choose("Feedback after each turn")
    await player.close()
    await player.tap("#roll")
    assert player.text("#message") == ""
    await player.score("yahtzee" if not player.offers["yahtzee"] else "large-straight")
    assert "That choice cost about" in player.text("#message")
    assert any(line.startswith("That choice cost") for line in player.page.said)
    assert player.hook("ranked") == "true"
    again = await player.reloaded()
    await again.tap("#undo")
    assert "won't count" in again.text("#message")
    await player.tap("#roll")
    assert (player.text("#message"), player.hook("ranked")) == ("", "true")


@in_a_loop
async def test_feedback_praises_a_turn_without_a_mistake():
    player = await visit(f"?players=human&pace=instant&seed={seed_opening_with((2, 3, 4, 5, 6))}")
    await player.open("Settings")
    await player.choose("Feedback after each turn")
    await player.close()
    await player.tap("#roll")
    await player.score("large-straight")
    assert player.text("#message") == "Well played: no mistake in that turn."
    await player.press("Dismiss")
    assert player.text("#message") == ""


@in_a_loop
async def test_the_win_meter_rules_nothing_out_before_the_end_and_stays_for_it():
    player = await visit(f"#position={LAST_BOX}-/12345/0&vs={LAST_BOX}15")
    await player.open("Settings")
    await player.choose("Win meter")
    await player.follow(f"#position={LAST_BOX[:-2]}-,-/66666/0&vs={LAST_BOX}-")
    assert player.text(".meter small") == ">99% <1%"
    assert "if all play perfectly" in player.text("#top")
    await player.follow(f"#position={LAST_BOX}-/12345/0&vs={LAST_BOX}15")
    await player.score("chance")
    assert (player.hook("turn"), player.text(".meter small")) == ("over", "50% 50%")


@in_a_loop
async def test_a_hint_asks_before_it_unranks_a_game_and_only_then():
    player = await visit("?players=human&pace=instant")
    await player.tap("#roll")
    for answer, ranked in (("No, thanks", "true"), ("Show the hint", "false")):
        await player.tap("#hint")
        assert "won't count for your high scores" in player.text("#message")
        assert player.all("[data-move], .marked") == []
        await player.press(answer)
        assert (player.hook("ranked"), bool(player.all("[data-reason]"))) == (
            ranked,
            ranked == "false",
        )
    await player.tap("#roll")
    await player.tap("#hint")
    assert player.text("[data-reason]")
    await player.play()
    assert "No high score · With help" in player.text("#result")
    await player.open("Scores")
    assert "Only games that count" in player.text(".empty")
    await player.close()
    await player.tap("#rematch")
    await player.tap("#roll")
    await player.tap("#hint")
    assert "won't count for your high scores" in player.text("#message")


@in_a_loop
async def test_the_coachs_question_names_and_marks_its_move_and_keeps_the_answer_back():
    player = await coached(f"{EMPTY}/23456/0")
    before = player.board
    for answer in ("Try again", "Play it"):
        await player.score("ones")
        assert player.text("#message").startswith("Take 0 in Ones: are you sure?")
        assert player.one(".asked")["data-box"] == "ones"
        assert (player.board, player.all("[data-move], .marked")) == (before, [])
        await player.press(answer)
    assert player.one("[data-status=filled]")["data-box"] == "ones"


@in_a_loop
async def test_the_coach_marks_the_dice_of_a_doubtful_keep():
    player = await coached(f"{EMPTY}/16666/2")
    await player.tap('[data-die="0"]')
    await player.tap("#roll")
    assert player.text("#message").startswith("Keep 1: are you sure?")
    assert [die["data-die"] for die in player.all(".asked")] == ["0"]


@in_a_loop
async def test_the_coach_lets_a_good_move_through():
    player = await coached(f"{EMPTY}/23456/0")
    await player.score("large-straight")
    assert player.total() == 40


@in_a_loop
async def test_the_win_meter_shows_at_once_and_leaves_the_game_ranked():
    player = await visit()
    await player.open("Settings")
    await player.choose("Win meter")
    assert (player.text(".meter small"), player.hook("ranked")) == ("50% 50%", "true")


@pytest.mark.parametrize(("address", "has_help"), [("", True), ("#daily", False)])
@in_a_loop
async def test_the_daily_game_has_neither_the_coach_nor_hints(address, has_help):
    player = await visit("?pace=instant" + address)
    await player.open("Settings")
    await player.choose("Coach", "Big mistakes")
    await player.close()
    await player.tap("#roll")
    assert player.one("#hint").has_attr("aria-disabled") != has_help
    await player.score("yahtzee")
    assert bool(player.text("#message")) == has_help


@pytest.mark.parametrize(("choice", "ranked"), [("No, thanks", True), ("Show the tip", False)])
@in_a_loop
async def test_the_coach_asks_before_its_tip_unranks_a_game(choice, ranked):
    player = await visit("?pace=instant&players=human")
    await player.open("Settings")
    await player.choose("Coach", "Big mistakes")
    await player.close()
    await player.tap("#roll")
    await player.score("yahtzee")
    assert (player.hook("ranked"), "averages" in player.text("#message")) == ("true", False)
    await player.press(choice)
    assert (player.hook("ranked") == "true", player.filled) == (ranked, int(ranked))
    assert ("are you sure?" in player.text("#message")) != ranked


@in_a_loop
async def test_undo_asks_if_the_win_meter_has_shown_what_came_of_that_box():
    player = await visit()

    async def switch_the_meter():
        await player.open("Settings")
        await player.choose("Win meter")
        await player.close()

    await switch_the_meter()
    await player.play(1)
    await switch_the_meter()
    await player.tap("#undo")
    await player.press("Leave it")
    await player.play(1)
    await player.tap("#undo")
    assert (player.filled, player.hook("ranked"), player.text("#message")) == (2, "true", "")


@in_a_loop
async def test_a_hint_is_set_against_the_players_own_holds():
    player = await visit(f"?seed={seed_opening_with((5, 1, 5, 2, 6))}&players=human&pace=instant")
    await player.tap("#roll")
    await player.tap('[data-die="1"]')
    await player.tap("#hint")
    assert player.text("[data-reason]").startswith("Keep 5 5 for Fives, not a lone 1 for")
    await player.tap('[data-die="4"]')
    assert player.text("[data-reason]").startswith("Keep 5 5 for Fives, not 5 5 6")


@pytest.mark.parametrize(("position", "rows"), [("/33322/2", 4), (",-,-/55612/2&rules=yatzy", 3)])
@in_a_loop
async def test_a_reasons_parts_unfold_and_add_up(position, rows):
    player = await visit(f"#position={EMPTY}{position}")
    assert player.all(".sum-table") == []
    await player.press("Details")
    *parts, total = (float(td.text.replace("\u2212", "-")) for td in player.all(".sum-table td"))
    assert (len(parts), round(sum(parts), 1)) == (rows, total)
    lost = {float(each.text.split()[-1]) for each in player.all(".move .lost")}
    assert total in lost


@pytest.mark.parametrize("comes", [True, False])
@in_a_loop
async def test_the_moves_do_not_wait_long_for_their_reason(comes):
    site = FakeSite()
    fetch, asked = site.fetch, []

    async def slow(name):
        if name.endswith(".bonuses"):
            asked.append(name)
            await asyncio.sleep(10)
            if not comes:
                raise OSError(name)
        return await fetch(name)

    site.fetch = slow
    player = await visit(f"?seed={seed_opening_with((5, 1, 5, 2, 6))}&players=human", site=site)
    await player.tap("#roll")
    assert asked == []
    await player.tap("#hint", pause=2)
    assert (player.text("[data-reason]"), player.held) == ("Keep 5 5.", "55")
    await player.wait()
    assert (" for Fives" in player.text("[data-reason]"), bool(player.alerts)) == (comes, not comes)

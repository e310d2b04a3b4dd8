import pytest

from tests.support import EMPTY, in_a_loop
from tests.ui.player import visit

LAST_BOX = "3,6,9,12,15,18,22,24,25,30,40,0,"


async def coached(position):
    player = await visit()
    await player.open("Settings")
    await player.choose("Coach", "Over 2 points")
    await player.follow(f"#position={position}")
    await player.tap("#hint")
    return player


@in_a_loop
async def test_a_hint_has_every_move_and_its_chance_of_winning():
    player = await visit(f"#position={EMPTY}/12345/2")
    assert len(player.all("[data-move]")) == 13 + 31
    await player.follow(f"#position={LAST_BOX}-/44555/1&vs={LAST_BOX}26")
    wins = {row["data-move"]: float(row["data-win"]) for row in player.all("[data-move]")}
    assert (wins["score:chance"], wins["keep:555"]) == (0, round(2 / 36, 4))
    assert "Best for winning: Keep 5 5 5" in player.text("#coach")


@in_a_loop
async def test_a_row_of_the_hint_sets_up_its_move_and_a_roll_closes_the_hint():
    player = await visit("?seed=hint&players=human&pace=instant")
    await player.tap("#roll")
    await player.tap("#hint")
    row = player.all('[data-move^="keep:"]')[1]
    move = row["data-move"]
    await player.tap(row)
    assert move == "keep:" + "".join(sorted(player.held))
    assert len(player.all(".die.marked")) == len(player.held)
    await player.tap("#roll")
    assert player.text("#coach") == ""


@in_a_loop
async def test_only_the_first_hint_asks_before_it_unranks_a_game():
    player = await visit("?players=human&pace=instant")
    await player.tap("#roll")
    for answer, ranked in (("No, thanks", "true"), ("Show the hint", "false")):
        await player.tap("#hint")
        assert "won't count for your high scores" in player.text("#coach")
        assert player.all("[data-move], .marked") == []
        await player.press(answer)
        assert (player.hook("ranked"), bool(player.all("[data-reason]"))) == (
            ranked,
            ranked == "false",
        )
    await player.play()
    assert "Assisted" in player.text("#result")
    await player.tap("#rematch")
    await player.tap("#roll")
    await player.tap("#hint")
    assert player.text("[data-reason]")


@in_a_loop
async def test_the_coachs_question_names_and_marks_its_move_and_keeps_the_answer_back():
    player = await coached(f"{EMPTY}/23456/0")
    before = player.board
    for answer in ("Try again", "Play it"):
        await player.score("ones")
        assert player.text("#coach").startswith("Ones: are you sure?")
        assert player.one(".asked")["data-box"] == "ones"
        assert (player.board, player.all("[data-move], .marked")) == (before, [])
        await player.press(answer)
    assert player.one("[data-status=filled]")["data-box"] == "ones"


@in_a_loop
async def test_the_coach_marks_the_dice_of_a_doubtful_keep():
    player = await coached(f"{EMPTY}/16666/2")
    await player.tap('[data-die="0"]')
    await player.tap("#roll")
    assert player.text("#coach").startswith("Keep 1: are you sure?")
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
    assert "decided this game" in player.text()


@in_a_loop
async def test_a_decision_leads_to_the_board_and_back_to_the_same_place_in_the_review(reviewed):
    player = await reviewed()
    player.page.scroll = 640
    await player.tap(player.all(".decision")[4])
    await player.tap("#later")
    assert len(player.all('[data-seat="0"][data-status=filled]')) == 5
    faces = "".join(die["data-face"] for die in player.all("[data-die]"))
    await player.press("Copy a link to this position")
    assert (player.text("#dialog-done"), player.page.scroll) == ("Copied.", 0)
    assert f"/{faces}/2&vs=" in player.device.clipboard
    await player.close()
    await player.tap("#review")
    assert (player.dialog, player.page.scroll) == ("review", 640)


@in_a_loop
async def test_a_puzzle_keeps_its_answer_back_until_it_is_asked_for(reviewed):
    player = await reviewed()
    await player.press("Retry your mistakes")
    assert player.text("#coach") == "Puzzle 1 of 5: find the best move."
    await player.tap("[data-status=offered]")
    assert ("Not quite" in player.text("#coach"), player.all(".marked")) == (True, [])
    await player.press("Show me")
    assert player.all(".marked")
    await player.press("Next puzzle")
    assert player.text("#coach") == "Puzzle 2 of 5: find the best move."


@pytest.mark.parametrize(("address", "has_help"), [("", True), ("#daily", False)])
@in_a_loop
async def test_the_coach_unranks_a_game_but_the_daily_game_has_neither_it_nor_hints(
    address, has_help
):
    player = await visit("?pace=instant" + address)
    await player.open("Settings")
    await player.choose("Coach", "Over 10 points")
    await player.close()
    await player.tap("#roll")
    assert player.one("#hint").has_attr("aria-disabled") != has_help
    await player.score("chance")
    assert player.hook("ranked") == ("false" if has_help else "true")

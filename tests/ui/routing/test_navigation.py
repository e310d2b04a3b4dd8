import pytest

from tests.support import EMPTY, FIXTURES, in_a_loop
from tests.ui.player import visit


@in_a_loop
async def test_back_closes_a_dialog_and_then_leaves():
    player = await visit()
    await player.open("How to play")
    await player.go_back()
    assert (player.dialog, player.history.has_left) == (None, False)
    await player.go_back()
    assert player.history.has_left


@in_a_loop
async def test_dialogs_closed_in_the_page_cost_no_extra_back():
    player = await visit()
    for _time in range(3):
        await player.open("Settings")
    await player.close()
    await player.go_back()
    assert (player.history.has_left, len(player.history.entries)) == (True, 3)


@pytest.mark.parametrize("way_in", ["Step through", "Try it"])
@in_a_loop
async def test_back_leads_from_the_board_to_the_review_and_then_to_the_result(way_in):
    player = await visit("?pace=instant&players=human")
    await player.play()
    final = player.board
    await player.tap("#review")
    await player.press(way_in)
    assert player.board != final
    await player.go_back()
    assert player.dialog == "review"
    await player.go_back()
    assert (player.dialog, player.board, player.history.has_left) == (None, final, False)


@in_a_loop
async def test_a_frame_adds_nothing_to_its_hosts_history():
    player = await visit(framed=True)
    await player.open("How to play")
    assert len(player.history.entries) == 2


@in_a_loop
async def test_a_game_started_in_a_dialog_keeps_its_address_after_back():
    player = await visit("?seed=old&pace=instant")
    await player.open("New game")
    await player.press("Start game")
    await player.play(1)
    await player.open("Settings")
    await player.go_back()
    before, player = player.board, await player.reloaded()
    assert (player.history.current().query, player.board) == ("?pace=instant", before)


@in_a_loop
async def test_back_from_a_position_link_returns_to_the_players_own_game():
    player = await visit()
    await player.play(2)
    await player.tap("#roll")
    before = player.board
    await player.follow(f"#position={EMPTY}/12345/1")
    assert player.hook("position") == f"{EMPTY}/12345/1"
    await player.go_back()
    assert (player.board, player.all("[data-move]")) == (before, [])


@in_a_loop
async def test_back_from_the_daily_link_returns_to_the_game_before_it():
    player = await visit()
    await player.play(2)
    before = player.board
    await player.follow("#daily")
    assert player.board != before
    await player.go_back()
    assert player.board == before


@in_a_loop
async def test_bad_options_and_links_name_the_cause_and_leave_a_working_game():
    player = await visit(
        "?players=human,wizard&pace=instant#position=7,-,-,-,-,-,-,-,-,-,-,-,-/12345/1"
    )
    assert "“wizard”" in player.alerts
    assert "Ones cannot hold a score of 7" in player.alerts
    await player.press("Dismiss")
    assert len(player.all("[role=alert]")) == 1
    await player.play(1)
    assert player.filled == 2


@in_a_loop
async def test_two_tabs_share_one_game_and_keep_their_others_apart():
    first = await visit()
    await first.tap("#roll")
    second = await visit(beside=first)
    await second.score("chance")
    await first.notice_other_tabs()
    assert (first.board, "another tab" in first.alerts) == (second.board, True)
    await second.open("New game")
    await second.press("Start game")
    await first.play(3)
    await second.play(2)
    assert (await first.reloaded()).board == first.board


@in_a_loop
async def test_damaged_and_newer_entries_are_named_and_the_rest_opens():
    other = await visit()
    other.local.entries |= {
        "game:future": '{"version":7}',
        "last": "future",
        "settings": "{oops",
        "game:767dd06a24406f65": (FIXTURES / "game-1.json").read_text(encoding="utf-8"),
    }
    player = await visit(beside=other)
    assert "settings could not be read" in player.alerts
    assert "newer version" in player.alerts
    await player.open("History")
    assert "2 stored entries could not be read" in player.text()
    await player.press("Resume")
    assert player.filled == 4


@in_a_loop
async def test_a_link_waits_while_stored_games_cannot_be_read():
    other = await visit()
    other.database.down = True
    player = await visit("#daily", beside=other)
    assert "cannot be opened yet" in player.alerts
    other.database.down = False
    assert "Daily game" in (await player.reloaded()).text("#status")

import json

from tests.support import in_a_loop
from tests.ui.player import after_games, visit


@in_a_loop
async def test_statistics_count_the_ranked_games():
    player, scores = await after_games(3, "?pace=instant&players=human,easy&seed=first")
    await player.open("Scores")
    assert player.text(".tiles dd") == f"2 {sum(scores[1:]) / 2:.1f} {max(scores[1:])}"
    assert "1 game doesn't count" in player.text()
    assert "Blip (Easy) 0 0 2" in player.text()
    await player.press(r"Fair dice\?")
    assert "of the time" in player.text()


@in_a_loop
async def test_while_the_database_is_down_nothing_false_is_said_or_done():
    player = await visit("?pace=instant#daily")
    score = await player.play()
    await player.open("New game")
    await player.press("Start game")
    await player.open("History")
    await player.press("Delete You.*")
    player.database.down = True
    await player.press("Delete")
    assert (player.alerts[:24], player.text("#dialog-done")) == ("The game was not deleted", "")
    await player.open("Backup and print")
    await player.press("Save a backup")
    assert (player.alerts[:19], player.device.downloads) == ("No backup was saved", [])
    await player.open("Daily game")
    assert (player.alerts[:35], player.all(".sheet-foot")) == (
        "Your stored games could not be read",
        [],
    )
    player.database.down = False
    await player.press("Try again")
    assert player.text(".calendar .today b") == str(score)


@in_a_loop
async def test_the_latest_games_can_be_saved_while_the_database_is_down():
    player = await visit()
    player.database.down = True
    await player.play(1)
    await player.open("Backup and print")
    await player.press("Save a backup")
    await player.press("Save those")
    assert len(json.loads(player.device.downloads[0])["games"]) == 1

import json
import time

import pytest

from game.session import daily
from tests.support import in_a_loop
from tests.ui.player import visit


async def after_games(count, address="?pace=instant&players=human,easy"):
    player, scores = await visit(address), []
    for _game in range(count):
        scores.append(await player.play())
        await player.tap("#rematch")
    return player, scores


@in_a_loop
async def test_statistics_count_the_ranked_games():
    player, scores = await after_games(3, "?pace=instant&players=human,easy&seed=first")
    await player.open("High scores and statistics")
    assert player.text(".tiles dd") == f"2 {sum(scores[1:]) / 2:.1f} {max(scores[1:])}"
    assert "1 unranked game is left out" in player.text()
    assert "Blip (Easy) 0 0 2" in player.text()
    await player.press(r"Fair dice\?")
    assert "of the time" in player.text()


@in_a_loop
async def test_deleted_games_come_back_from_a_backup_once():
    player, scores = await after_games(2, "?pace=instant&players=human")
    await player.play(1)
    backup = await player.back_up()
    await player.open("History")
    for left in (2, 1, 0):
        await player.press("Delete You.*")
        await player.press("Delete")
        assert (player.text("#dialog-done"), len(player.all("[data-game]"))) == ("Deleted.", left)
    assert player.filled == 0
    for said in ("3 games restored.", "0 games restored. 3 were here already."):
        await player.restore(backup)
        assert player.text("#dialog-done") == said
    await player.open("History")
    await player.press("Review")
    assert (player.dialog, player.total() in scores) == ("review", True)


@in_a_loop
async def test_a_restore_seats_its_players_at_an_unused_board():
    old, new = await visit(), await visit()
    await old.open("New game")
    await old.type("Your name", "Ann")
    await old.press("Start game")
    await new.restore(await old.back_up())
    assert ("Ann" in new.text("#top"), new.dialog) == (True, "backup")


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


@pytest.fixture
def next_day(monkeypatch):
    def advance():
        tomorrow, now = daily.today().toordinal() + 1, time.time() + 86400
        monkeypatch.setattr(time, "time", lambda: now)
        monkeypatch.setattr(daily, "today", lambda: daily.date.fromordinal(tomorrow))

    return advance


@in_a_loop
async def test_a_daily_game_that_ends_after_midnight_is_not_shown_as_todays(next_day):
    player, day = await visit("?pace=instant#daily"), daily.today()
    await player.play(3)
    next_day()
    score = await player.play()
    await player.open("Daily game")
    assert player.all("dialog textarea, .today.played") == []
    await player.close()
    await player.press("Share your result")
    assert player.value("Share your result").startswith(f"Daily Yahtzee {day}\n{score} points")
    await player.open("Daily game")
    await player.press("Play today's game")
    await player.play()
    await player.open("History")
    assert len({row.text.split(" · ")[0] for row in player.all(".about small")}) == 2
    await player.tap(player.all("[data-action=AskToDelete]")[1])
    assert "This cuts your streak from 2 to 1." in player.text()


@in_a_loop
async def test_a_daily_game_with_help_says_so_wherever_it_is_shown():
    player = await visit("?pace=instant#daily")
    await player.play()
    await player.tap("#undo")
    await player.press("Undo anyway")
    await player.open("Daily game")
    assert "first attempt counts" not in player.text()
    await player.press("Resume")
    await player.tap("[data-status=offered]")
    await player.open("Daily game")
    assert "counts for your streak, but not for high scores" in player.text()
    assert "Known dice" in player.value("Share your result")


@in_a_loop
async def test_a_backup_from_before_an_undo_brings_back_a_deleted_daily_games_streak():
    player = await visit("?pace=instant#daily")
    await player.play()
    backup = await player.back_up()
    await player.tap("#undo")
    await player.press("Undo anyway")
    await player.open("History")
    await player.press("Delete You.*")
    await player.press("Delete")
    await player.restore(backup)
    await player.open("Daily game")
    assert "Streak 1 day" in player.text()

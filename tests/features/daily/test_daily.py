import time
from datetime import date

import pytest

from game.engine.rule_sets import OFFICIAL
from game.session import daily
from game.strategy.levels import LEVELS
from tests.support import in_a_loop
from tests.ui.player import finish, visit
from tools.harness.games import decisions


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
    assert "Dice seen before" in player.value("Share your result")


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


@in_a_loop
async def test_sharing_a_daily_game_begins_with_a_grid_that_tells_no_dice(monkeypatch):
    player = None
    for day in (date(2026, 12, 31), date(2027, 1, 1)):
        monkeypatch.setattr(daily, "today", lambda day=day: day)
        player = await visit("?pace=instant#daily", beside=player)
        assert "Played today" not in player.text("#daily")
        await player.play(1)
        await finish(player)
    assert player.text("#daily") == "2 : Daily game. Played today. Streak: 2 days"
    assert "Streak: 2 days" in player.text(".facts")
    await player.tap("#share")
    await player.press("Copy")
    head, score, upper, lower, streak, link = player.device.clipboard.split("\n")
    assert (head, score) == ("Daily Yahtzee 2027-01-01", f"{player.total()} points")
    assert (upper[0] in "🟨🟧", upper[1:] + lower) == (True, "🟩" * 12)
    assert (streak, link) == ("Streak: 2 days", "https://example.org/#daily")
    assert '<use href="#i-die' not in player.device.pictures[-1].art
    assert "give today's dice away" in player.field("Replay").find_parents("details")[-1].text

    await player.open("Daily game")
    assert player.text(".calendar .played") == f"1 , Score {player.total()}"
    assert player.button("Later month").has_attr("aria-disabled")
    await player.press("Earlier month")
    assert (player.text(".calendar h3"), player.text(".played > span:first-child")) == (
        "December 2026",
        "31",
    )
    assert [cell.text for cell in player.all(".calendar tbody tr:first-child td")][:3] == [
        "",
        "",
        "1",
    ]


@in_a_loop
async def test_a_daily_result_leads_on_and_is_not_pressed_on_anyone_the_next_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 31))
    player = await visit("?pace=instant#daily")
    await player.play()
    assert player.text("#rematch") == "Share your result"
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 1))
    player = await player.reloaded()
    assert (player.text("#rematch"), player.text(".notes")) == ("Play again", "Dec 31, 2026")


@in_a_loop
async def test_a_daily_game_is_set_against_all_five_rivals_on_its_dice(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 2))
    player = await visit("?pace=instant#daily")
    await player.play(1)
    await finish(player)
    games = [decisions(OFFICIAL, [level], "daily-2027-01-02") for level in LEVELS]
    scores = [list(game)[-1][2].card.total for game in games]
    beaten = sum(score < player.total() for score in scores)
    assert 0 < beaten < 5
    for place in ("#result", "dialog"):
        assert [int(b.text.split()[-1]) for b in player.all(f"{place} .all-rivals b")] == scores
        assert f"You beat {beaten} of 5" in player.text(place)
        await player.open("Daily game")

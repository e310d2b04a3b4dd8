"""The daily game, links, history, the score pad and what is stored."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.delivery.steps import dice
from tests.browser.player import (
    alert,
    cell,
    close_screen,
    downloaded,
    fill_local_storage,
    offers,
    open_screen,
    play,
    press,
    reload,
    table,
    total,
)
from tests.support import FIXTURES


def test_the_daily_game_outlasts_midnight_and_counts_once(visit):
    context = visit.new_context(timezone_id="Pacific/Auckland")
    context.clock.set_system_time(datetime(2027, 1, 10, 10, 50, tzinfo=UTC))  # 23:50 there
    page = visit("?pace=instant#daily", context=context)
    page.click("#roll")
    first = dice(page)
    expect(page.locator("#hint")).to_be_disabled()
    play(page, 3)
    before = table(page)
    context.clock.set_system_time(datetime(2027, 1, 10, 11, 10, tzinfo=UTC))
    reload(visit, page)
    assert table(page) == before
    score = play(page)[0]
    expect(page.locator("#result")).to_contain_text("Optimal play scored")
    expect(open_screen(page, "daily")).to_contain_text("2027-01-11")
    expect(page.locator("dialog textarea, dialog table")).to_have_count(0)
    close_screen(page)
    press(page, "Share your result")
    expect(page.locator("dialog")).to_contain_text("from an earlier day")
    text = page.locator("textarea").input_value()
    assert text.startswith(
        f"Daily Yahtzee 2027-01-10: {score} (optimal play: {total(page, seat=1)})"
    )
    press(page, "Play today's game")
    expect(page.locator("#result")).to_be_hidden()
    play(page)
    expect(open_screen(page, "daily")).to_contain_text("2 days")
    page.click("dialog [data-action=play]")
    expect(page.locator("[data-review]")).to_have_count(6)
    open_screen(page, "history").get_by_role("button", name="Delete You").last.click()
    expect(page.locator("dialog")).to_contain_text("This cuts your streak from 2 to 1.")

    elsewhere = visit.new_context(timezone_id="America/Los_Angeles")
    elsewhere.clock.set_system_time(datetime(2027, 1, 11, 3, tzinfo=UTC))
    other = visit("#daily", context=elsewhere)
    other.click("#roll")
    assert dice(other) == first


def test_a_challenge_goes_out_and_its_answer_comes_back(visit):
    sender = visit("?pace=instant&players=easy,human")
    expect(sender.locator("html")).to_have_attribute("data-turn", "1")
    sender.click("#roll")
    first, score = dice(sender), play(sender)[1]
    dialog = open_screen(sender, "share")
    dialog.get_by_label("Name in the link").fill("Åsa")
    link = dialog.get_by_label("Challenge a friend").input_value()
    assert len(link) < 400

    friend = visit(link.replace("#", "?pace=instant&utm_source=chat#") + ").")
    expect(friend.locator("#status")).to_contain_text(f"beat {score}")
    friend.click("#roll")
    assert dice(friend) == first
    cell(friend, "chance").click()
    scores = play(friend)
    assert scores[1] == score
    expect(friend.locator("#top")).to_contain_text("Åsa")
    press(friend, "Send your answer")
    answer = friend.get_by_label("Send your answer").input_value()

    dialog.get_by_label("Open a link").fill(answer[:-5])
    press(sender, "Open")
    expect(alert(sender)).to_contain_text("damaged or cut short")
    dialog.get_by_label("Open a link").fill(answer)
    press(sender, "Open")
    expect(sender.locator("[data-review]")).to_have_count(6)
    assert [total(sender), total(sender, seat=1)] == scores
    expect(alert(sender)).to_have_count(0)
    close_screen(sender)
    press(sender, "Back to my game")
    expect(sender.locator("#result")).to_contain_text("Computer wins")


def test_history_statistics_backup_and_restore(visit, tmp_path):
    page = visit("?pace=instant&players=human,easy")
    scores = []
    for _game in range(2):
        scores.append(play(page)[0])
        page.click("#rematch")
    play(page, 1)
    reload(visit, page)
    dialog = open_screen(page, "statistics")
    expect(dialog.locator(".tiles dd")).to_have_text(
        ["2", f"{sum(scores) / 2:.1f}", str(max(scores))]
    )
    expect(dialog.get_by_role("row", name="Easy")).to_have_text("Easy002")
    press(page, "Fair dice?")
    expect(dialog).to_contain_text("of the time")
    open_screen(page, "data")
    backup = downloaded(page, "Save a backup")
    assert len(downloaded(page, "Export history as CSV").read_text().splitlines()) == 1 + 3 * 2

    open_screen(page, "history")
    for left in (2, 1, 0):
        dialog.get_by_role("button", name="Delete You").first.click()
        press(page, "Delete")
        expect(page.locator("#dialog-done")).to_have_text("Deleted.")
        expect(dialog.locator("[data-game]")).to_have_count(left)
    reload(visit, page)
    expect(open_screen(page, "history")).to_contain_text("No games yet")

    open_screen(page, "data")
    for size, why in ((0, "It is empty"), (100 * 2**20 + 1, "larger than 100 MB")):
        with (tmp_path / "b.json").open("wb") as file:
            file.truncate(size)
        dialog.locator("[type=file]").set_input_files(tmp_path / "b.json")
        expect(alert(page)).to_contain_text(why)
    for said in ("3 games restored.", "0 games restored. 3 were here already."):
        dialog.locator("[type=file]").set_input_files(backup)
        expect(page.locator("#dialog-done")).to_have_text(said)
    open_screen(page, "history").get_by_role("button", name="Review").first.click()
    expect(page.locator("[data-review]")).to_have_count(6)
    assert total(page) in scores


def test_the_score_pad(visit):
    page = visit("?pace=instant")
    open_screen(page, "new_pad").get_by_label("Name of Player 1").fill("Ann")
    press(page, "Start game")
    cell(page, "yahtzee").click()
    expect(page.locator(".points button")).to_have_text(["0", "50"])
    press(page, "0")
    page.keyboard.type("2345")
    page.get_by_role("button", name="Add a 5").press("Enter")
    expect(page.locator("[data-status=offered]").first).to_be_focused()
    page.click("#hint")
    press(page, "Show the hint")
    expect(page.locator("[data-move]").first).to_have_attribute("data-move", "keep:2345")
    cell(page, "small-straight", 1).click()
    page.keyboard.type("444")
    reload(visit, page)
    page.keyboard.type("44")
    assert offers(page) == {"fours": 20}
    cell(page, "fours").click()
    assert (total(page), total(page, seat=1)) == (20, 30)
    cell(page, "yahtzee").click()
    press(page, "50")
    assert (total(page), total(page, "yahtzee-bonus")) == (170, 100)

    dialog = open_screen(page, "history")
    expect(dialog.locator("[data-game]")).to_have_count(1)
    press(page, "Games here")
    expect(dialog.locator("[data-game]")).to_have_count(0)

    page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); 0")
    open_screen(page, "data")
    for button, totals in (("Print this card", "Total17030"), ("Print a blank card", "Total")):
        press(page, button)
        page.emulate_media(media="print")
        expect(page.locator("#print tr").last).to_have_text(totals.replace("Total", "Total "))
        expect(page.locator("#print")).to_be_visible()
        expect(page.locator("#board")).to_be_hidden()
        page.emulate_media(media="screen")


def test_two_tabs_share_one_game_and_keep_their_others_apart(visit):
    first = visit("?pace=instant")
    first.click("#roll")
    second = visit("?pace=instant", context=first.context)
    cell(second, "chance").click()
    expect(first.locator('[data-seat="1"][data-status=filled]')).to_have_count(1)
    expect(alert(first)).to_contain_text("another tab")
    assert table(first) == table(second)
    open_screen(second, "new_game")
    press(second, "Start game")
    play(first, 3)
    play(second, 2)
    before = table(first)
    reload(visit, first)
    assert table(first) == before
    expect(open_screen(first, "history").locator("[data-game]")).to_have_count(2)


def test_damaged_and_newer_entries_and_full_storage(visit):
    page = visit("?pace=instant")
    stored = {
        "game:future": '{"version":7}',
        "last": "future",
        "settings": "{oops",
        "game:767dd06a24406f65": (FIXTURES / "game-1.json").read_text(encoding="utf-8"),
    }
    store = "all => Object.entries(all).forEach(([k, v]) => localStorage[yahtzee.prefix + k] = v)"
    page.evaluate(store, stored)
    reload(visit, page)
    expect(alert(page)).to_contain_text(["settings could not be read", "newer version"])
    dialog = open_screen(page, "history")
    expect(dialog).to_contain_text("2 stored entries could not be read")
    press(page, "Resume")
    expect(page.locator('[data-seat="1"][data-status=filled]')).to_have_count(2)

    fill_local_storage(page)
    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    }}""")
    expect(alert(page)).to_have_count(0)
    page.click("#roll")
    expect(alert(page)).to_contain_text("Storage is full")
    backup = json.loads(downloaded(page, "Save a backup").read_bytes())
    assert backup["games"][0]["events"].endswith("".join(face for face, _held in dice(page)))
    assert sorted(backup["unreadable"]) == ['{"version":7}', "{oops"]


def test_an_error_in_mid_game_is_reported_and_loses_nothing(visit):
    visit.expect_error("broken on purpose")
    page = visit("?pace=instant&players=human")
    page.click("#roll")
    points = offers(page)["chance"]
    page.evaluate("""() => {
      const { morph } = yahtzee;
      yahtzee.morph = (node, html) => {
        if (node.id === "card") throw new Error("broken on purpose");
        morph(node, html);
      };
    }""")
    cell(page, "chance").click()
    expect(alert(page)).to_contain_text("Your game is saved")
    with page.expect_navigation():
        press(page, "Reload")
    visit.wait(page)
    assert total(page) == points

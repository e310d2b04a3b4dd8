"""No game is lost, with the browser's real storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    alert,
    cell,
    close_screen,
    downloaded,
    expect_ranked,
    fill_local_storage,
    open_screen,
    play,
    press,
    reload,
    table,
    total,
)
from tests.support import FIXTURES

BREAK_DATABASE = """() => {
  window.open_ = IDBFactory.prototype.open;
  IDBFactory.prototype.open = () => { throw new DOMException("Lost", "UnknownError") };
}"""
MEND_DATABASE = "() => { IDBFactory.prototype.open = open_ }"
SET_LOCAL_STORAGE = "all => { localStorage.clear(); Object.assign(localStorage, all) }"


def without_the_game(visit, context=None):
    """A page of the site that has its storage, but no game to write to it."""
    visit.expect_error("favicon.ico")
    return visit("licenses.txt", context=context, state=None)


def put_away(page):
    """Start another game, and wait until only the database has the finished one."""
    open_screen(page, "new_game")
    press(page, "Start game")
    page.wait_for_function("() => !Object.values(localStorage).join().includes('\"finished\"')")


def restore(page, file):
    open_screen(page, "data").locator("[type=file]").set_input_files(file)
    expect(page.locator("#dialog-done")).to_contain_text("restored")
    close_screen(page)


def start_pad(page):
    open_screen(page, "new_pad")
    press(page, "Start game")


def enter(page, box, seat, points):
    cell(page, box, seat).click()
    page.locator(".points").get_by_role("button", name=str(points), exact=True).click()


def test_a_crash_that_sets_local_storage_back_brings_back_the_finished_game(visit):
    page = visit("?pace=instant#daily")
    play(page, 9)
    on_disk, score = page.evaluate("({...localStorage})"), play(page)[0]
    put_away(page)
    context = page.context
    page.close()
    without_the_game(visit, context).evaluate(SET_LOCAL_STORAGE, on_disk)
    page = visit(context=context)
    assert (page.get_attribute("html", "data-turn"), total(page)) == ("over", score)


def test_while_the_database_is_down_nothing_false_is_said_or_done(visit):
    page = visit("?pace=instant#daily")
    score = play(page)[0]
    put_away(page)
    dialog = open_screen(page, "history")
    dialog.get_by_role("button", name="Delete You").click()
    page.evaluate(BREAK_DATABASE)
    press(page, "Delete")
    expect(alert(page)).to_contain_text("The game was not deleted")
    open_screen(page, "data")
    press(page, "Save a backup")
    expect(alert(page)).to_contain_text("No backup was saved")
    open_screen(page, "daily")
    expect(alert(page)).to_contain_text("could not be read")
    expect(dialog.get_by_role("button", name="Play today's game")).to_have_count(0)
    page.evaluate(MEND_DATABASE)
    press(page, "Try again")
    expect(dialog.get_by_role("row", name="You")).to_contain_text(str(score))


def test_the_latest_games_can_be_saved_while_the_database_is_down(visit):
    page = visit("?pace=instant")
    page.evaluate(BREAK_DATABASE)
    play(page, 1)
    expect(open_screen(page, "history").locator("[data-game]")).to_have_count(1)
    open_screen(page, "data")
    press(page, "Save a backup")
    assert len(json.loads(downloaded(page, "Save those").read_bytes())["games"]) == 1


def test_a_game_finished_with_local_storage_full_is_stored(visit):
    page = visit("?pace=instant")
    play(page, 1)
    fill_local_storage(page)
    play(page)
    final = table(page)
    open_screen(page, "history")
    expect(alert(page)).to_have_count(0)
    reload(visit, page)
    assert table(page) == final


def test_a_restore_finishes_the_daily_game_on_the_board_and_seats_its_players(visit):
    old = visit("?pace=instant")
    open_screen(old, "new_game").get_by_label("Your name").fill("Ann")
    press(old, "Start game")
    open_screen(old, "daily")
    press(old, "Play today's game")
    expect(old.locator("#status")).to_contain_text("Daily game")
    score = play(old)[0]
    open_screen(old, "data")
    backup = downloaded(old, "Save a backup")

    page = visit("#daily")
    restore(page, backup)
    expect(page.locator("#result")).to_contain_text(f"{score} points")
    expect_ranked(page, True)
    expect(open_screen(page, "daily")).to_contain_text("1 day")

    page = visit()
    restore(page, backup)
    expect(page.locator("#top")).to_contain_text("Ann")


def test_a_correction_is_refused_if_another_tab_has_changed_the_card(visit):
    page = visit("?pace=instant")
    start_pad(page)
    enter(page, "chance", 0, 20)
    enter(page, "chance", 1, 21)
    other = visit("?pace=instant", context=page.context)
    cell(page, "chance", 1).click()
    other.click("#undo")
    other.click("#undo")
    enter(other, "sixes", 0, 6)
    enter(other, "ones", 1, 2)
    press(page, "30")
    expect(alert(page)).to_contain_text("that score was not written")
    assert (total(page), total(page, seat=1)) == (6, 2)


def test_all_that_the_first_release_stored_opens(visit):
    page = without_the_game(visit)
    page.evaluate(
        """async ({ local, database }) => {
          for (const [key, text] of Object.entries(local)) localStorage[`yahtzee:/:${key}`] = text;
          const opening = indexedDB.open("yahtzee:/:archive", 1);
          opening.onupgradeneeded = () => {
            const entries = opening.result.createObjectStore("entries");
            for (const [key, text] of Object.entries(database)) entries.put(text, key);
          };
          await new Promise((resolve) => (opening.onsuccess = resolve));
        }""",
        json.loads((FIXTURES / "storage-1.json").read_text(encoding="utf-8")),
    )
    page = visit(context=page.context)
    assert (total(page), total(page, seat=1)) == (6, 51)
    expect(open_screen(page, "history").locator("[data-game]")).to_have_count(7)
    expect(alert(page)).to_have_count(0)


@pytest.mark.parametrize("granted", [False, True])
def test_a_backup_is_offered_once_where_lasting_storage_is_refused(visit, granted):
    page = visit("?pace=instant&players=human")
    script = "yes => { window.asked = 0; navigator.storage.persist = async () => (asked++, yes) }"
    page.evaluate(script, granted)
    for game in range(1, 5):
        play(page)
        open_screen(page, "history")  # By then, the ending has been dealt with.
        close_screen(page)
        offered = game == 3 and not granted
        expect(page.get_by_text("may clear your games")).to_have_count(int(offered))
        if offered:
            assert len(json.loads(downloaded(page, "Save a backup").read_bytes())["games"]) == 3
        page.click("#rematch")
    assert page.evaluate("asked") == 1
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    open_screen(page, "history")
    assert page.evaluate("asked") == (1 if granted else 2)


@pytest.mark.parametrize(("locale", "lang", "start"), [("es-MX", "es", ","), ("de-DE", "en", ";")])
def test_the_spreadsheet_follows_the_region_and_not_the_language(visit, locale, lang, start):
    page = visit(f"?lang={lang}", locale=locale)
    open_screen(page, "data")
    with page.expect_download() as download:
        page.click("[data-action=export]")
    assert download.value.path().read_text("utf-8-sig").startswith("game" + start)

"""No game is lost, with the browser's real storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import dice
from tests.browser.player import (
    alert,
    board,
    cell,
    close_dialog,
    downloaded,
    expect_ranked,
    fill_local_storage,
    open_dialog,
    play,
    press,
    reload,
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
    open_dialog(page, "new-game")
    press(page, "Start game")
    page.wait_for_function("() => !Object.values(localStorage).join().includes('\"finished\"')")


def restore(page, file):
    open_dialog(page, "backup").locator("[type=file]").set_input_files(file)
    expect(page.locator("#dialog-done")).to_contain_text("restored")
    close_dialog(page)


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


def test_a_database_that_will_not_open_is_not_taken_for_an_empty_one(visit):
    page = visit("?pace=instant")
    page.evaluate(BREAK_DATABASE)
    dialog = open_dialog(page, "daily")
    expect(alert(page)).to_contain_text("could not be read")
    page.evaluate(MEND_DATABASE)
    press(page, "Try again")
    expect(dialog).to_contain_text("Your first attempt counts")


def test_a_write_is_not_made_if_another_tab_has_written_first(visit):
    page = visit("?pace=instant#daily")
    page.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (name, mode) {
        if (mode === "readwrite" && window.rival) {
          transaction.call(this, name, mode).objectStore(name).put("{", rival);
          window.rival = null;
        }
        return transaction.call(this, name, mode);
      };
    }""")
    page.click("#roll")
    page.evaluate("window.rival = 'game:' + localStorage[yahtzee.prefix + 'last']")
    play(page)
    expect(open_dialog(page, "history")).to_contain_text("1 stored entry could not be read")


def test_full_storage_is_reported_and_a_backup_still_has_the_game(visit):
    page = visit("?pace=instant")
    fill_local_storage(page)
    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    }}""")
    page.click("#roll")
    expect(alert(page)).to_contain_text("Storage is full")
    backup = json.loads(downloaded(page, "Save a backup").read_bytes())
    assert backup["games"][0]["events"] == "".join(face for face, _held in dice(page))


def test_a_game_finished_with_local_storage_full_is_stored(visit):
    page = visit("?pace=instant")
    play(page, 1)
    fill_local_storage(page)
    play(page)
    final = board(page)
    open_dialog(page, "history")
    expect(alert(page)).to_have_count(0)
    reload(visit, page)
    assert board(page) == final


def test_a_backup_file_restores_in_another_browser(visit):
    old = visit("?pace=instant#daily")
    score = play(old)[0]
    open_dialog(old, "backup")
    page = visit("?pace=instant#daily")
    restore(page, downloaded(old, "Save a backup"))
    expect(page.locator("#result")).to_contain_text(f"{score} points")
    expect_ranked(page, True)


def test_an_empty_file_and_a_huge_one_are_refused(visit, tmp_path):
    page = visit("?pace=instant")
    chooser = open_dialog(page, "backup").locator("[type=file]")
    for size, why in ((0, "It is empty"), (100 * 2**20 + 1, "larger than 100 MB")):
        with (tmp_path / "b.json").open("wb") as file:
            file.truncate(size)
        chooser.set_input_files(tmp_path / "b.json")
        expect(alert(page)).to_contain_text(why)


def test_another_tabs_move_shows_at_once(visit):
    first = visit("?pace=instant&players=human")
    first.click("#roll")
    second = visit("?pace=instant&players=human", context=first.context)
    cell(second, "chance").click()
    expect(cell(first, "chance")).to_have_attribute("data-status", "filled")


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
    expect(open_dialog(page, "history").locator("[data-game]")).to_have_count(7)
    expect(alert(page)).to_have_count(0)


def test_an_installed_app_asks_for_lasting_storage(visit):
    page = visit()
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    page.wait_for_function("() => window.asked")


@pytest.mark.parametrize(("locale", "lang", "start"), [("es-MX", "es", ","), ("de-DE", "en", ";")])
def test_the_spreadsheet_follows_the_region_and_not_the_language(visit, locale, lang, start):
    page = visit(f"?lang={lang}&pace=instant", locale=locale)
    open_dialog(page, "backup")
    with page.expect_download() as download:
        page.click("[data-action=ExportHistory]")
    assert download.value.path().read_text("utf-8-sig").startswith("game" + start)

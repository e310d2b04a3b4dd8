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
from tools.harness.storage import FILL_STORAGE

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


def test_bad_files_are_refused_with_their_cause_and_the_game_goes_on(visit, tmp_path):
    page = visit("?pace=instant")
    chooser = open_dialog(page, "backup").locator("[type=file]")
    backup = (FIXTURES / "backup-2.json").read_bytes()
    for content, size, why in (
        (b"", 0, "It is empty"),
        (b"", 100 * 2**20 + 1, "larger than 100 MB"),
        (b"[" * 5000 + b"]" * 5000, None, "brackets nested"),
        (backup.replace(b"name:bo", b"guest:x"), None, "“guest:x” is not the id of a person"),
    ):
        with (tmp_path / "b.json").open("wb") as file:
            file.write(content)
            file.truncate(size)
        chooser.set_input_files(tmp_path / "b.json")
        expect(alert(page)).to_contain_text(why)
    close_dialog(page)
    play(page, 1)
    expect(page.locator("[data-status=filled]")).to_have_count(2)


def test_names_follow_the_browsers_rules_and_outlast_local_storage(visit):
    page = visit("?pace=instant", locale="tr")
    for names in (["ipek su", "👩‍🚀" * 25], ["İPEK SU", "🇸🇪 Sven"]):
        open_dialog(page, "pad")
        for seat, name in enumerate(names):
            if not page.locator(f"#name-{seat}").count():
                page.locator(".people [aria-pressed=true]").first.click()
            page.fill(f"#name-{seat}", name)
        press(page, "Start game")
    initials = [
        name.get_attribute("data-initials") for name in page.locator(".who .name span").all()
    ]
    assert initials == ["İS", "🇸🇪S"]
    open_dialog(page, "history").get_by_text("No games yet").wait_for()
    context = page.context
    page.close()
    without_the_game(visit, context).evaluate(SET_LOCAL_STORAGE, {})
    people = open_dialog(visit("?pace=instant", context=context), "people").locator(".way b")
    expect(people).to_have_text(["You", "ipek su", "👩‍🚀" * 20, "🇸🇪 Sven"])


def test_another_tabs_move_shows_at_once(visit):
    first = visit("?pace=instant&players=human")
    first.click("#roll")
    second = visit("?pace=instant&players=human", context=first.context)
    cell(second, "chance").click()
    expect(cell(first, "chance")).to_have_attribute("data-status", "filled")


@pytest.mark.parametrize("device", ["1f4332f-ann", "3c8a3ad-dad"])
def test_all_that_a_release_stored_opens(visit, device):
    recorded = json.loads((FIXTURES / f"recorded/{device}.json").read_text(encoding="utf-8"))
    page = without_the_game(visit)
    page.evaluate(FILL_STORAGE, recorded)
    page = visit(context=page.context)
    rows = recorded["shown"]["history"]["Games here"]
    listed = open_dialog(page, "history").locator("[data-game]")
    expect(listed).to_have_count(len(rows))
    assert listed.first.get_attribute("data-game") == rows[0]["game"]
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

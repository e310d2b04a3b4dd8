"""The game from a disk, with no server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import dice, expect_failure
from tests.browser.player import open_dialog, play
from tools.paths import ROOT


def test_copied_alone_it_plays_and_saves_with_no_request(visit, site_folder, tmp_path):
    copy = tmp_path / "my game é.html"
    shutil.copy(site_folder / "yahtzee.html", copy)
    assert copy.stat().st_size < 18_000_000
    context = visit.new_context(offline=True)
    page = visit(f"{copy.as_uri()}?players=human,champion&pace=instant&lang=de", context=context)
    totals = play(page, 3)
    page.click("#roll")
    rolled = dice(page)
    page.goto(copy.as_uri())
    visit.wait(page)
    assert (play(page, 0), dice(page)) == (totals, rolled)
    assert page.locator("[data-status=filled]").count() == 6

    open_dialog(page, "licences")
    notices = (site_folder / "licenses.txt").read_text("utf-8")
    expect(page.locator("summary")).to_have_text(re.findall("={80}\n(.+)\n={80}", notices))


@pytest.mark.parametrize("length", [10_000, 100_000, 2_000_000, -1000])
def test_a_copy_that_is_cut_anywhere_says_so(visit, contents, tmp_path, length):
    copy = tmp_path / "yahtzee.html"
    copy.write_bytes(contents["yahtzee.html"][:length])
    visit.expect_error("Content Security Policy")  # Half a style sheet has another digest.
    page = visit(copy.as_uri(), state="error")
    expect_failure(page, "This copy of the game is incomplete")


def test_the_built_page_opened_from_disk_leads_to_the_one_file_game(visit, site_folder):
    visit.expect_error("manifest|Failed to load resource")
    page = visit(f"{(site_folder / 'index.html').as_uri()}?rules=yatzy", state="error")
    with page.expect_navigation():
        expect_failure(page, "python3 build.py serve").get_by_role("link").click()
    visit.wait(page)
    expect(page.locator('[data-seat="0"][data-box]')).to_have_count(15)


def test_the_source_page_opened_from_disk_names_the_command(visit):
    visit.expect_error("CORS policy|ERR_FAILED")  # Browsers load no module from a disk.
    page = visit((ROOT / "index.html").as_uri(), state=None)
    expect(page.get_by_text("python3 build.py serve")).to_be_visible()
    expect(page.get_by_role("link")).to_have_attribute("href", "dist/yahtzee.html")

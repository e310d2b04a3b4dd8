"""A first visit starts without the code of screens and rivals, and waits for it only at need."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import cell, play

LATE = "files/late.*"
WAITING = "The game is still loading."


@pytest.mark.parametrize("address", ["?players=human,human&pace=instant", "?pace=instant#daily"])
def test_all_but_the_last_box_can_be_played_without_it(visit, host, address):
    host.spoil(LATE, "held")
    page = visit(host.address + address)
    turns = 13 * page.locator("#app [data-total=grand]").count() - 1
    play(page, turns - turns // 13)  # With two seats, the first to finish needs it.
    page.click("#roll")
    page.locator("[data-status=offered]").click()
    expect(page.locator("#message")).to_contain_text(WAITING)
    expect(page.locator("html")).to_have_attribute("data-turn", "busy")
    host.mend()
    expect(page.locator("#message")).not_to_contain_text(WAITING)
    play(page)
    expect(page.locator("#rematch")).to_be_visible()


def test_the_menu_opens_when_it_has_come_unless_the_player_has_gone_on(visit, host):
    host.spoil(LATE, "held")
    page = visit(host.address + "?pace=instant")
    page.click("#menu")
    expect(page.locator("#message")).to_contain_text(WAITING)
    page.click("#roll")
    expect(page.locator("#message")).not_to_contain_text(WAITING)
    cell(page, "chance").click()
    page.click("#menu")
    host.mend()
    expect(page.locator("[data-dialog=menu]")).to_be_visible()
    expect(page.locator("[data-seat='1'][data-status=filled]")).to_have_count(1)


def test_a_failed_download_of_it_is_named_and_the_next_tap_tries_again(visit, host):
    visit.expect_error("Failed to load resource")
    host.spoil(LATE, "missing")
    page = visit(host.address + "?players=human&pace=instant")
    page.click("#menu")
    expect(page.locator("#message")).to_contain_text("could not be downloaded")
    host.mend()
    page.click("#menu")
    expect(page.locator("[data-dialog=menu]")).to_be_visible()

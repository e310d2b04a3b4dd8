"""What a real browser does with dialogs: history, selection, focus and scrolling."""

from playwright.sync_api import expect

from tests.browser.player import board, close_dialog, open_dialog, play, press, reload


def test_back_closes_a_dialog_and_with_none_open_leaves_the_site_in_one_press(visit):
    page = visit("embed.html", state=None)
    page.goto(visit.site + "?pace=instant")
    visit.wait(page)
    open_dialog(page, "help")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url == visit.site + "?pace=instant"
    open_dialog(page, "help")
    close_dialog(page)
    page.evaluate("history.back()")
    page.wait_for_url("**/embed.html")


def test_a_reload_with_a_dialog_open_resumes_the_game_started_there(visit):
    page = visit("?pace=instant&seed=old")
    open_dialog(page, "new-game")
    press(page, "Start game")
    play(page, 1)
    open_dialog(page, "help")
    before = board(page)
    reload(visit, page)
    assert board(page) == before


def test_a_selection_dragged_past_the_edge_closes_nothing_but_a_tap_there_does(visit):
    page = visit("?pace=instant")
    name = open_dialog(page, "new-game").get_by_label("Your name")
    name.fill("Ann")
    name.hover()
    page.mouse.down()
    page.mouse.move(200, 2)
    page.mouse.up()
    expect(name).to_have_value("Ann")
    page.mouse.click(200, 2)
    expect(page.locator("dialog")).to_be_hidden()


def test_end_scrolls_a_dialog_escape_keeps_its_place_and_enter_goes_to_the_next_name(visit):
    page = visit("?pace=instant")
    body = open_dialog(page, "help").locator("#dialog-body")
    page.keyboard.press("End")
    at_the_end = (
        "body => body.scrollTop && body.scrollHeight - body.scrollTop - body.clientHeight < 2"
    )
    page.wait_for_function(at_the_end, arg=body.element_handle())
    page.keyboard.press("Escape")
    open_dialog(page, "help")
    assert body.evaluate(at_the_end)
    open_dialog(page, "pad").get_by_label("Name of Player 1").press("Enter")
    expect(page.get_by_label("Name of Player 2")).to_be_focused()

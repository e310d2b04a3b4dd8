"""The board says whether a game counts, from the moment that it stops."""

from playwright.sync_api import expect

from tests.browser.player import (
    close_screen,
    expect_ranked,
    open_screen,
    play,
    press,
    reload,
)


def test_a_chosen_seed_is_unranked_and_its_rematch_is_not(visit):
    page = visit("?seed=mine&players=human&pace=instant")
    expect_ranked(page, False)
    play(page)
    page.click("#rematch")
    expect_ranked(page, True)


def test_the_first_hint_says_what_it_costs_and_a_link_says_that_there_was_help(visit):
    page = visit("?players=human&pace=instant")
    page.click("#roll")
    for answer, ranked in (("No, thanks", True), ("Show the hint", False)):
        page.click("#hint")
        expect(page.locator("#coach")).to_contain_text("won't count for your high scores")
        expect(page.locator("[data-move], .marked")).to_have_count(0)
        press(page, answer)
        expect_ranked(page, ranked)
    expect(page.locator("[data-reason]")).to_be_visible()
    score = play(page)[0]
    link = open_screen(page, "share").get_by_label("Challenge a friend").input_value()
    expect(visit(link).locator("#status")).to_contain_text(f"{score}, which was scored with help")

    close_screen(page)
    page.click("#rematch")
    page.click("#roll")
    page.click("#hint")
    expect(page.locator("[data-reason]")).to_be_visible()


def test_ones_own_challenge_is_unranked(visit):
    page = visit("?players=human&pace=instant")
    play(page)
    dialog = open_screen(page, "share")
    dialog.get_by_label("Name in the link").fill("Someone else")
    again = visit(dialog.get_by_label("Challenge a friend").input_value(), context=page.context)
    expect_ranked(again, False)
    expect(again.locator("#status")).to_contain_text("You have seen these dice before")


def test_opening_a_games_position_in_another_tab_unranks_it(visit):
    page = visit("?pace=instant")
    page.click("#roll")
    link = open_screen(page, "share").get_by_label("This position").input_value()
    close_screen(page)
    expect_ranked(page, True)
    visit(link, context=page.context)
    expect_ranked(page, False)


def test_undo_after_the_rivals_total_unranks_the_game_for_good(visit):
    page = visit("?players=human,easy&pace=instant")
    play(page)
    expect_ranked(page, True)
    page.click("#undo")
    expect_ranked(page, False)
    expect(page.get_by_text("You had seen the ending")).to_be_visible()
    reload(visit, page)
    expect_ranked(page, False)

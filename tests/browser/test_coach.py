import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import dice
from tests.browser.player import (
    alert,
    cell,
    close_screen,
    open_position,
    open_screen,
    play,
    press,
    table,
    total,
)
from tests.support import EMPTY, REFERENCE_POSITIONS

LAST_BOX = "3,6,9,12,15,18,22,24,25,30,40,0,"


def moves(page):
    script = "rows => rows.map(({dataset: d}) => [d.move, +d.expected, d.win && +d.win])"
    return page.eval_on_selector_all("[data-move]", script)


def test_the_reference_positions(visit):
    page = visit("?pace=instant")
    for text, best, best_value, second, second_value in REFERENCE_POSITIONS:
        open_position(page, text)
        assert moves(page)[:2] == [
            [best, pytest.approx(best_value, abs=0.02), None],
            [second, pytest.approx(second_value, abs=0.02), None],
        ]
    open_position(page, f"{EMPTY}/12345/2")
    assert len(moves(page)) == 13 + 31
    open_position(page, f"{LAST_BOX}-/44555/1&vs={LAST_BOX}26")
    wins = {name: win for name, _expected, win in moves(page)}
    assert (wins["score:chance"], wins["keep:555"]) == (0, round(2 / 36, 4))
    expect(page.locator("#coach")).to_contain_text("Best for winning: Keep 5 5 5")


def test_a_hint_marks_the_board_sets_up_a_move_and_makes_the_game_assisted(visit):
    page = visit("?seed=hint&players=human&pace=instant")
    expect(page.locator("#hint")).to_be_disabled()
    page.click("#roll")
    expect(page.locator("[data-move]")).to_have_count(0)
    page.click("#hint")
    row = page.locator('[data-move^="keep:"]').nth(1)
    row.click()
    held = "".join(sorted(face for face, is_held in dice(page) if is_held))
    assert row.get_attribute("data-move") == f"keep:{held}"
    assert page.locator(".die.marked").count() == len(held)
    page.click("#roll")
    expect(page.locator("[data-move]")).to_have_count(0)
    play(page)
    expect(page.locator("#result")).to_contain_text("Assisted")
    dialog = open_screen(page, "statistics")
    expect(dialog).to_contain_text("1 unranked game is left out")
    expect(dialog.get_by_role("heading", name="High scores", exact=True)).to_have_count(0)


def test_the_coach_asks_before_a_costly_move_and_keeps_the_answer_back(visit):
    page = visit("?pace=instant")
    dialog = open_screen(page, "settings")
    dialog.get_by_label("Coach").select_option("2")
    dialog.get_by_label("Win meter").check()
    close_screen(page)
    expect(page.locator(".meter")).to_contain_text(["%", "%"])
    open_position(page, f"{EMPTY}/23456/0")
    page.click("#hint")
    before = table(page)
    for answer in ("Try again", "Play it"):
        cell(page, "ones").click()
        expect(page.locator("#coach")).to_contain_text("Are you sure?")
        assert (table(page), page.locator("[data-move], .marked").count()) == (before, 0)
        press(page, answer)
    expect(cell(page, "ones")).to_have_attribute("data-status", "filled")
    page.click("#undo")
    cell(page, "large-straight").click()
    expect(cell(page, "large-straight")).to_have_attribute("data-status", "filled")


def test_the_review_adds_up_and_leads_to_the_board_and_to_puzzles(visit):
    page = visit("?seed=review&pace=instant", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#review")).to_be_disabled()
    scores, final = play(page), table(page)
    page.click("#review")
    expect(page.locator("[data-review]")).to_have_count(6)
    terms = page.eval_on_selector_all("[data-review]", "all => all.map(t => +t.dataset.points)")
    for seat, score in enumerate(scores):
        par, luck, mistakes = terms[3 * seat : 3 * seat + 3]
        assert (par, round(par + luck - mistakes, 2), mistakes > 0) == (254.59, score, seat == 0)
    expect(page.locator("dialog")).to_contain_text("decided this game")
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()

    page.locator(".decision").nth(4).click()
    assert page.locator('[data-seat="0"][data-status=filled]').count() == 4
    page.click("#later")
    assert page.locator('[data-seat="0"][data-status=filled]').count() == 5
    faces = "".join(face for face, _held in dice(page))
    press(page, "Copy a link to this position")
    expect(page.locator("#dialog-done")).to_have_text("Copied.")
    assert f"/{faces}/2&vs=" in page.evaluate("navigator.clipboard.readText()")
    close_screen(page)

    page.click("#review")
    press(page, "Retry your mistakes")
    expect(page.locator("#coach")).to_have_text("Puzzle 1 of 5: find the best move.")
    assert page.locator(".marked").count() == 0
    page.locator("[data-status=offered]").first.click()
    expect(page.locator("#coach")).to_contain_text("Not quite")
    press(page, "Show me")
    assert page.locator(".marked").count() > 0
    page.click("#review")
    close_screen(page)
    assert table(page) == final


def test_the_analysis_board(visit):
    page = visit("?pace=instant")
    dialog = open_screen(page, "analysis")
    for number in range(1, 6):
        dialog.get_by_label(f"Die {number}").select_option("4")
    press(page, "No rolls left")
    dialog.get_by_label("Fours").select_option("12")
    dialog.get_by_label("Extra Yahtzees").select_option("1")
    press(page, "Show the best moves")
    expect(alert(page)).to_contain_text("50 in the Yahtzee box")
    dialog.get_by_label("Extra Yahtzees").select_option("0")
    dialog.locator('[data-change=points][data-arg="11"]').select_option("50")
    press(page, "Show the best moves")
    expect(page.locator("[data-move]").first).to_have_attribute("data-move", "score:large-straight")
    assert total(page) == 62
    assert page.url.endswith("#position=-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0")

"""The game in the page's own Python. tests/ui has what needs no browser."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.engine.rule_sets import RULES
from tests.browser.delivery.steps import dice
from tests.browser.player import (
    DESKTOP,
    alert,
    board,
    cell,
    offers,
    open_dialog,
    open_position,
    play,
    press,
    reload,
    total,
    turn,
)
from tests.support import EMPTY, REFERENCE_POSITIONS, new_game


@pytest.mark.parametrize(("size", "rules"), [((360, 640), "official"), (DESKTOP, "yatzy")])
def test_a_whole_game_against_the_computer_is_the_engines_game(visit, size, rules):
    page = visit(f"?seed=entire&rules={rules}&pace=instant", size)
    twin = new_game("human", RULES[rules], "entire")
    while turn(page) != "over":
        for control, key in (("#roll", "r"), ('[data-die="1"]', "2"), ("#roll", "r")):
            if twin.state.card.turns_played < 2:
                page.click(control)
            else:
                page.keyboard.press(key)  # A click waits for frames, and there are many to go.
        twin = twin.roll().toggle(1).roll()
        assert dice(page) == [
            [str(face), slot in twin.held] for slot, face in enumerate(twin.state.dice)
        ]
        on_offer = offers(page)
        box = max(on_offer, key=on_offer.get)
        cell(page, box).click()
        twin = twin.score(box)
    assert twin.state.over
    assert total(page) == twin.state.card.total < total(page, seat=1)
    expect(page.locator("#result")).to_contain_text("Gizmo wins!")
    final = board(page)
    reload(visit, page)
    assert board(page) == final
    page.click("#undo")
    assert turn(page) == "0"
    cell(page, box).click()
    assert (turn(page), board(page)) == ("over", final)
    page.click("#rematch")
    expect(page.locator('[data-seat="1"][data-status=filled]')).to_have_count(1)
    assert (turn(page), total(page)) == ("0", 0)


def test_python_runs_without_stack_switching(visit):
    context = visit.new_context()
    context.add_init_script("""
      const { promising } = WebAssembly;
      window.switchable = 0;
      WebAssembly.promising = (exported) => (switchable++, promising(exported));
    """)
    page = visit("?pace=instant", context=context)
    play(page, 1)
    assert page.evaluate("switchable") == 0


def test_the_reference_positions(visit):
    page = visit("?pace=instant")
    script = "rows => rows.slice(0, 2).flatMap(({dataset: d}) => [d.move, +d.expected])"
    for text, *best_two in REFERENCE_POSITIONS:
        open_position(page, text)
        assert page.eval_on_selector_all("[data-move]", script) == pytest.approx(best_two, abs=0.02)


def test_the_daily_game_goes_by_the_players_own_calendar(visit):
    def first_roll(zone, *time):
        context = visit.new_context(timezone_id=zone)
        context.clock.set_system_time(datetime(*time, tzinfo=UTC))
        page = visit("#daily", context=context)
        page.click("#roll")
        return dice(page)

    assert first_roll("Pacific/Auckland", 2027, 1, 9, 12) == first_roll(
        "America/Adak", 2027, 1, 11, 3
    )


def test_a_position_is_copied_to_the_clipboard(visit):
    link = f"#position={EMPTY}/12334/1"
    page = visit(f"?pace=instant{link}")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Details")
    press(page, "Copy a link to this position")
    expect(page.locator("#dialog-done")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == visit.site + link


def test_paper_gets_the_card_and_not_the_board(visit):
    page = visit("?pace=instant#position=3,6,-,12,15,-,22,-,25,30,-,0,-/23366/2")
    page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); 0")
    open_dialog(page, "backup")
    for button, last_row in (("Print this card", "Total 113"), ("Print a blank card", "Total ")):
        press(page, button)
        page.emulate_media(media="print")
        expect(page.locator("#print tr").last).to_have_text(last_row)
        expect(page.locator("#print")).to_be_visible()
        expect(page.locator("#board")).to_be_hidden()
        page.emulate_media(media="screen")


def test_an_error_in_drawing_is_reported_and_loses_nothing(visit):
    visit.expect_error("broken on purpose")
    page = visit("?pace=instant&players=human")
    page.click("#roll")
    points = offers(page)["chance"]
    page.evaluate("""() => {
      const { morph } = yahtzee;
      yahtzee.morph = (node, html) => {
        if (node.id === "lower") throw new Error("broken on purpose");
        morph(node, html);
      };
    }""")
    cell(page, "chance").click()
    expect(alert(page)).to_contain_text("Your game is saved")
    with page.expect_navigation():
        press(page, "Reload")
    visit.wait(page)
    assert total(page) == points


def test_the_arrow_keys_go_down_a_column_and_across_the_columns(visit):
    page = visit(f"?pace=instant#position={'-,' * 38}-/12345/2&rules=triple")
    cell(page, "twos").focus()
    visited = []
    for key in ("Down", "Right", "Right", "Right", "Up", "Left"):
        page.keyboard.press(f"Arrow{key}")
        visited.append(page.evaluate("document.activeElement.dataset.box"))
    assert visited == ["threes", "threes-x2", "threes-x3", "full-house", "four-kind", "twos-x3"]


def test_the_table_gets_and_loses_a_sixth_die_with_the_game(visit):
    page = visit("?pace=instant&players=human,easy")
    for rules, count in (("maxi", 6), ("official", 5)):
        open_dialog(page, "new-game").locator(f"[name=game][value={rules}]").click()
        page.click("#start")
        page.click("#roll")
        page.keyboard.press(str(count))
        expect(page.locator("[data-die]").last).to_have_attribute("aria-pressed", "true")
        before = board(page)
        reload(visit, page)
        assert (page.locator("[data-die][data-face]").count(), board(page)) == (count, before)

import pytest
from playwright.sync_api import expect

from game.engine.dice import seed_opening_with
from game.engine.rules import RULES
from tests.browser.delivery.steps import dice
from tests.browser.player import (
    DESKTOP,
    alert,
    cell,
    close_screen,
    offers,
    open_position,
    open_screen,
    play,
    press,
    reload,
    table,
    total,
    turn,
)
from tests.support import EMPTY, new_game


@pytest.mark.parametrize(("size", "rules"), [((360, 640), "official"), (DESKTOP, "yatzy")])
def test_a_whole_game_against_the_computer_is_the_engines_game(visit, size, rules):
    page = visit(f"?seed=entire&rules={rules}&pace=instant", size)
    twin = new_game("human", RULES[rules], "entire")
    while turn(page) != "over":
        page.click("#roll")
        page.click('[data-die="1"]')
        page.click("#roll")
        twin = twin.roll().toggle(1).roll()
        assert dice(page) == [
            [str(f), held] for f, held in zip(twin.state.dice, twin.held, strict=True)
        ]
        on_offer = offers(page)
        box = max(on_offer, key=on_offer.get)
        cell(page, box).click()
        twin = twin.score(box)
    assert twin.state.over
    assert total(page) == twin.state.card.total < total(page, seat=1)
    expect(page.locator("#result")).to_contain_text("Computer wins!")
    final = table(page)
    reload(visit, page)
    assert table(page) == final
    page.click("#undo")
    assert turn(page) == "0"
    cell(page, box).click()
    assert (turn(page), table(page)) == ("over", final)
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


def test_the_joker_cases(visit):
    page = visit("?pace=instant")
    open_position(page, "-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0")
    assert offers(page) == {"fours": 20}
    expect(page.get_by_text("an extra Yahtzee must go in Fours").first).to_be_visible()
    cell(page, "chance").click(force=True)
    cell(page, "fours").click()
    assert (total(page), total(page, "yahtzee-bonus")) == (170, 100)
    page.click("#undo")
    assert (total(page), total(page, "yahtzee-bonus")) == (50, 0)
    for card, box, why, points in [
        ("-,-,-,12,-,-,-,-,-,-,-,50,-", "large-straight", "pick a lower box", 140),
        ("-,-,-,12,-,-,-,-,-,-,-,0,-", "large-straight", "pick a lower box", 40),
        ("-,-,-,12,-,-,20,20,25,30,40,50,20", "ones", "zero an upper one", 100),
        ("3,6,9,-,10,18,-,-,-,-,-,-,-", "fours", "Pick a box", 55),
    ]:
        open_position(page, f"{card}/44444/0")
        expect(page.locator("#status")).to_contain_text(why)
        before = total(page)
        cell(page, box).click()
        assert total(page) - before == points


def test_a_yahtzee_a_draw_a_win_and_a_bonus_get_their_moment(visit):
    page = visit(f"?seed={seed_opening_with((4,) * 5)}")
    page.click("#roll")
    expect(page.locator("#moment")).to_have_text("Yahtzee!")
    card = "3,6,9,12,15,18,22,0,25,30,40,0,"
    open_position(page, f"{card}-/55546/0&vs={card}25")
    cell(page, "chance").click()
    expect(page.locator("#result")).to_contain_text("It's a draw")
    assert (total(page), total(page, seat=1)) == (240, 240)
    open_position(page, f"{card}-/55556/0&vs={card}25")
    cell(page, "chance").click()
    expect(page.locator("#moment")).to_have_text("Player 1 wins!")
    open_position(page, "3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0")
    cell(page, "sixes").click()
    expect(page.locator("#moment")).to_have_text("Bonus +35")


def test_a_double_tap_is_one_roll_and_no_roll_is_spent_on_nothing(visit):
    page = visit("?players=human")
    page.evaluate("() => { roll.click(); roll.click() }")
    expect(page.locator("#rolls-left")).to_have_text("2 rolls left")
    for slot in range(5):
        page.click(f'[data-die="{slot}"]')
    expect(page.locator("#roll")).to_be_disabled()
    before = table(page)
    page.locator("#roll").click(force=True)
    assert table(page) == before
    cell(page, "chance").evaluate("box => { box.click(); box.click() }")
    expect(page.locator("[data-status=filled]")).to_have_count(1)
    expect(alert(page)).to_have_count(0)


def test_a_double_tap_on_undo_takes_back_one_entry_of_the_pad(visit):
    page = visit()
    open_screen(page, "new_pad")
    press(page, "Start game")
    for seat in (0, 1):
        page.keyboard.type("12345")
        cell(page, "chance", seat).click()
        turn(page)
    page.evaluate("() => { undo.click(); undo.click() }")
    turn(page)
    assert (total(page), total(page, seat=1)) == (15, 0)


def test_nothing_but_a_move_changes_the_game(visit):
    page = visit("?pace=instant")
    play(page, 2)
    page.click("#roll")
    page.click('[data-die="3"]')
    before = table(page)
    for screen in ("help", "statistics", "settings", "new_game"):
        open_screen(page, screen)
    close_screen(page)
    page.set_viewport_size({"width": 844, "height": 390})
    assert table(page) == before
    open_position(page, f"{EMPTY}/12345/1")
    page.go_back()
    expect(page.locator("[data-move]")).to_have_count(0)
    assert table(page) == before
    page.close()
    assert table(visit(context=page.context)) == before


def test_the_computers_turn_can_be_followed_reloaded_and_skipped(visit):
    page = visit("?seed=follow&players=optimal,optimal,optimal,human")
    expect(page.locator("#status")).to_contain_text("Optimal 1 rolls")
    reload(visit, page)
    page.click("#dice")
    assert turn(page) == "3"
    assert table(page) == table_at_instant_pace(visit)


def table_at_instant_pace(visit):
    page = visit("?seed=follow&players=optimal,optimal,optimal,human&pace=instant")
    turn(page)
    return table(page)


def test_a_new_game_is_remembered_and_names_are_text(visit):
    page = visit("?seed=old&pace=instant")
    page.click("#roll")
    dialog, name = open_screen(page, "new_game"), "<img src=x> & {box}"
    press(page, "Pass and play")
    dialog.get_by_label("Name of Player 1").press_sequentially(name)
    press(page, "Add a player")
    dialog.get_by_label("Player 3", exact=True).select_option("easy")
    dialog.get_by_label("Rules").select_option("yatzy")
    press(page, "Start game")
    play(page, 1)
    expect(page.locator("#status")).to_contain_text(f"{name} scored")
    reload(visit, page)
    assert (turn(page), page.locator("[data-box]").count(), page.locator("img").count()) == (
        "1",
        45,
        0,
    )
    expect(open_screen(page, "new_game").get_by_label("Name of Player 1")).to_have_value(name)
    open_screen(page, "history").get_by_role("button", name="Resume").last.click()
    expect(page.locator("[data-face]")).to_have_count(5)


def test_bad_options_and_links_name_the_cause_and_leave_a_working_game(visit):
    page = visit("?players=human,wizard&pace=instant#position=7,-,-,-,-,-,-,-,-,-,-,-,-/12345/1")
    expect(alert(page)).to_contain_text(["“wizard”", "Ones cannot hold a score of 7"])
    assert len(play(page, 1)) == 2
    page.get_by_role("button", name="Dismiss").first.click()
    expect(alert(page)).to_have_count(1)


def test_without_its_table_the_computer_waits_for_a_retry(visit):
    context = visit.new_context()
    context.route("**/*.values", lambda route: route.abort())
    visit.expect_error("ERR_FAILED")
    page = visit("?players=optimal,human&pace=instant", context=context)
    expect(alert(page)).to_contain_text("strategy table could not be loaded")
    assert page.locator("[data-face], [data-status=filled]").count() == 0
    context.unroute("**/*.values")
    press(page, "Try again")
    assert turn(page) == "1"
    expect(alert(page)).to_have_count(0)

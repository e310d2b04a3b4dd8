"""A tap acts on what the player saw, once: with real layout, on a phone.

The page's clock stands still between the halves of a double tap, so no test depends on speed.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.player import board, cell, play, total
from tests.support import EMPTY

OWN_CLOCK = """
  window.clock = 1000;
  performance.now = () => clock;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
"""
LAST_BOX = "3,6,9,12,15,18,22,0,25,30,40,0,-"


class Finger:
    def __init__(self, page):
        self.page, self.spot = page, None
        self.devtools = page.context.new_cdp_session(page)

    def later(self, milliseconds):
        """Let the page finish drawing, and then move its clock on."""
        self.page.evaluate(
            """async (milliseconds) => {
              for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
              const rising = document.querySelector("dialog").getAnimations();
              await Promise.all(rising.map((animation) => animation.finished));
              clock += milliseconds;
            }""",
            milliseconds,
        )

    def tap(self, target):
        """Tap something, having had a good look."""
        target = self.page.locator(target).first if isinstance(target, str) else target
        expect(target).to_be_visible()
        self.later(2000)
        box = target.bounding_box()
        self.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tap_at(self, *spot):
        self.spot = x, y = spot
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def again(self):
        """The second half of a double tap."""
        self.later(150)
        self.tap_at(*self.spot)
        self.later(0)

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def open(self, *entries):
        self.tap("#menu")
        for entry in entries:
            self.press(entry)


@pytest.fixture
def phone(visit):
    def open_page(address="", context=None):
        page = visit(address, context=context, script=OWN_CLOCK, has_touch=True)
        return page, Finger(page)

    return open_page


def test_a_double_tap_on_roll_is_one_roll(phone):
    page, finger = phone("?players=human")
    finger.tap("#roll")
    finger.again()
    expect(page.locator("#rolls-left")).to_have_text("2 rolls left")


def test_a_quick_player_loses_no_tap(phone):
    page, finger = phone("?players=human")
    land, first, second = "#status", '[data-die="0"]', '[data-die="1"]'
    for target in ("#roll", land, first, second, "#roll", land, "[data-box=ones]", "#roll"):
        box = page.locator(target).bounding_box()
        finger.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        finger.later(120)
        if target == "[data-box=ones]":
            expect(page.locator("#rolls-left")).to_have_text("3 rolls left")
    expect(page.locator("#rolls-left")).to_have_text("2 rolls left")


def test_a_double_tap_on_a_box_does_not_skip_the_computers_turn(phone):
    page, finger = phone("?players=human,optimal,optimal,optimal,optimal,optimal")
    finger.tap("#roll")
    finger.tap("[data-status=offered]")
    finger.again()
    page.wait_for_function(
        "() => document.getElementById('status').textContent.includes('3 rolls')"
    )


def test_enter_twice_on_the_last_box_leaves_the_result(phone):
    page, finger = phone(f"#position={LAST_BOX}/12345/0")
    expect(page.locator("[data-move]")).to_have_count(1)
    finger.later(2000)
    cell(page, "chance").press("Enter")
    expect(page.locator("#rematch")).to_be_focused()
    finger.later(150)
    page.keyboard.press("Enter")
    finger.later(0)
    expect(page.locator("#result")).to_contain_text("230 points")


@pytest.mark.parametrize("way_out", ["cross", "backdrop"])
def test_a_double_tap_that_closes_a_dialog_scores_nothing_underneath(phone, way_out):
    page, finger = phone("?players=human")
    finger.tap("#roll")
    finger.open("More", "Backup and print")
    before = board(page)
    finger.tap("dialog [data-action=CloseScreen]" if way_out == "cross" else cell(page, "twos"))
    expect(page.locator("dialog")).to_be_hidden()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('[data-action]').dataset.action"
    assert page.evaluate(under, finger.spot) == "ScoreBox"
    finger.again()
    assert board(page) == before


def test_a_double_tap_on_the_pad_writes_only_what_was_chosen(phone):
    page, finger = phone()
    finger.open("New game", "Score pad")
    finger.press("Start game")
    finger.tap(cell(page, "chance"))
    finger.again()
    expect(page.locator(".points")).to_be_visible()
    finger.tap(page.locator(".points button").last)
    finger.again()
    assert (total(page), page.locator("[data-status=filled], dialog[open]").count()) == (30, 1)


def test_the_coach_plays_the_move_that_was_meant_although_the_card_shifts(phone):
    page, finger = phone()
    finger.open("Settings")
    page.get_by_label("Coach").select_option("1")
    page.evaluate(f"location.hash = 'position={EMPTY}/23456/0'")
    expect(page.locator("[data-reason]")).to_be_visible()
    finger.tap("#hint")
    finger.tap(cell(page, "yahtzee"))
    expect(page.locator("#message")).to_contain_text("Yahtzee: are you sure?")
    finger.again()
    finger.press("Play it")
    expect(page.locator("[data-status=filled]")).to_have_attribute("data-box", "yahtzee")


def test_a_double_tap_on_delete_opens_no_other_game(phone, visit):
    first = visit("?pace=instant&players=human")
    for _game in range(2):
        play(first)
        first.click("#rematch")
    page, finger = phone(context=first.context)
    finger.open("Your games", "History")
    finger.tap(page.locator("[data-action=AskToDelete]").first)
    finger.press("Delete")
    expect(page.locator("[data-game]")).to_have_count(1)
    finger.again()
    expect(page.locator("[data-dialog=history]")).to_be_visible()


def test_a_double_tap_on_a_switchs_label_works_it_once(phone):
    page, finger = phone()
    finger.open("Settings")
    finger.tap(page.get_by_text("Sort the dice"))
    finger.again()
    expect(page.get_by_label("Sort the dice")).to_be_checked()

"""The page before Python: the first response alone, with the interpreter held back."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import dice

WATCH_SHIFTS = """
  window.shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => (shifted += shift.value)))
    .observe({ type: "layout-shift", buffered: true });
"""
BOXES = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect()))"
TABLES = (".values", ".odds")  # They are fetched once Python answers.
PARTS = "#roll, [data-die], [data-box]"


@pytest.fixture
def early(visit, host):
    """Opens the page with every file held back, until `host.mend()`."""

    def open_early(options="", **more):
        host.spoil("files/*", "held")
        return visit(host.address + options, state="loading", **more)

    return open_early


def remembering(visit, key, value):
    context = visit.new_context()
    store = f"localStorage['yahtzee:/project/:{key}'] = {json.dumps(value)}"
    context.add_init_script(f"if (location.host) {store}")
    return context


def test_dice_roll_and_hold_from_the_first_response_and_python_keeps_them(early, host, visit):
    page = early()
    page.click("#roll")
    page.click('[data-die="1"]')
    page.keyboard.press("4")
    rolled = dice(page)
    assert all(face in "123456" for face, _held in rolled)
    assert [held for _face, held in rolled] == [False, True, False, True, False]
    assert sum(transfer.size for transfer in host.log) <= 30_000

    host.mend()
    visit.wait(page)
    assert dice(page) == rolled
    expect(page.locator("#rolls-left")).to_have_attribute("data-left", "2")
    expect(page.locator("[data-status=offered]")).to_have_count(13)
    page.reload()
    visit.wait(page)
    assert dice(page) == rolled


def test_neither_a_reload_nor_a_second_tab_earns_a_fresh_roll(early):
    page = early()
    other = early(context=page.context)
    page.keyboard.press("r")
    page.click('[data-die="0"]')
    rolled = dice(page)
    page.reload()
    assert dice(page) == rolled
    other.click("#roll")
    assert dice(other) == rolled


def test_bytes_that_would_bias_a_die_are_drawn_again(early, visit):
    context = visit.new_context()
    context.add_init_script("""
      const bytes = [252, 0, 255, 1, 253, 254, 251, 8, 243];
      crypto.getRandomValues = (array) => array.fill(bytes.shift());
    """)
    page = early(context=context)
    page.click("#roll")
    assert [face for face, _held in dice(page)] == list("12634")


@pytest.mark.parametrize("kept", ["{", '{"version":1,"faces":[9,1,1,1,1],"held":[]}'])
def test_a_damaged_early_roll_is_ignored(early, visit, kept):
    page = early(context=remembering(visit, "first-roll", kept))
    expect(page.locator("[data-die][data-face]")).to_have_count(0)
    page.click("#roll")
    expect(page.locator("[data-die][data-face]")).to_have_count(5)


def test_a_double_tap_is_one_roll(early):
    page = early()
    page.eval_on_selector("#roll", "roll => { roll.click(); roll.click() }")
    expect(page.locator("[data-die][data-face]")).to_have_count(5)
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_an_early_second_roll_is_answered_and_then_made(early, host, visit):
    page = early("?pace=instant")
    page.click("#roll")
    page.click('[data-die="2"]')
    kept = dice(page)[2]
    page.click("#roll")
    expect(page.locator("#roll[data-waiting]")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("One moment")
    host.mend()
    visit.wait(page)
    expect(page.locator("#rolls-left")).to_have_attribute("data-left", "1")
    assert dice(page)[2] == kept


def test_a_box_tapped_early_is_scored_but_not_one_tapped_before_the_roll(early, host, visit):
    page = early()
    page.click('[data-seat="0"][data-box=ones]', force=True)
    expect(page.locator("[data-waiting]")).to_have_count(0)
    page.click("#roll")
    total = sum(int(face) for face, _held in dice(page))
    chance = page.locator('[data-seat="0"][data-box=chance]')
    chance.click(force=True)
    host.mend()
    visit.wait(page)
    expect(chance).to_have_attribute("data-status", "filled")
    expect(chance).to_have_attribute("data-points", str(total))


def test_shortcuts_that_were_turned_off_stay_off(early, visit):
    page = early(context=remembering(visit, "settings", '{"version":1,"shortcuts":false}'))
    page.keyboard.press("r")
    expect(page.locator("[data-die][data-face]")).to_have_count(0)


@pytest.mark.parametrize("options", ["?seed=1", "?rules=yatzy", "?players=human", "#position=x"])
def test_another_game_shows_no_false_board(early, options):
    page = early(options)
    expect(page.locator("[data-box]").first).to_be_hidden()
    page.keyboard.press("r")
    expect(page.locator("[data-die][data-face]")).to_have_count(0)


def test_a_saved_game_shows_no_false_board(visit, host):
    first = visit(host.address)
    first.click("#roll")
    rolled = dice(first)
    host.spoil("files/*", "held")
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")
    first.reload()
    expect(first.locator("[data-box]").first).to_be_hidden()
    host.mend()
    visit.wait(first)
    assert dice(first) == rolled


@pytest.mark.parametrize(("size", "locale"), [((390, 664), "en-GB"), ((1366, 657), "de-AT")])
def test_nothing_moves_when_python_takes_over(early, host, visit, size, locale):
    context = visit.new_context(locale=locale, viewport={"width": size[0], "height": size[1]})
    context.add_init_script(WATCH_SHIFTS)
    page = early(context=context, size=size)
    before = page.eval_on_selector_all(PARTS, BOXES), page.inner_text("#app")
    host.mend()
    visit.wait(page)
    assert (page.eval_on_selector_all(PARTS, BOXES), page.inner_text("#app")) == before
    assert page.evaluate("shifted") == 0


def test_language_and_theme_come_from_option_then_setting_then_browser(early, visit):
    def shown(page):
        return page.evaluate(
            "[document.documentElement.lang, document.documentElement.dataset.theme]"
        )

    english = early(locale="ja")
    assert shown(english) == ["en", "auto"]
    swedish = early(locale="sv-FI")
    assert shown(swedish) == ["sv", "auto"]
    assert swedish.inner_text("#roll") != english.inner_text("#roll")
    labels = {page.get_attribute("#loading", "aria-label") for page in (english, swedish)}
    assert len(labels) == 2

    context = remembering(visit, "settings", '{"version":1,"lang":"fr","theme":"dark"}')
    assert shown(early(context=context)) == ["fr", "dark"]
    assert shown(early("?lang=es&theme=light", context=context)) == ["es", "light"]
    assert shown(early("?lang=xx&theme=pink", context=context)) == ["fr", "dark"]


def test_the_bar_shows_how_much_has_come(visit, host):
    host.spoil("*.wasm", "stalled")
    page = visit(host.address, state="loading")
    expect(page.locator("#loading")).to_be_visible()
    page.wait_for_function("() => document.getElementById('loading').value > 0.4")
    assert page.evaluate("document.getElementById('loading').value") < 0.8


def test_a_first_visit_stays_within_its_bytes_and_fetches_nothing_twice(visit, host):
    visit(host.address, locale="de")
    sent = [transfer for transfer in host.log if not transfer.path.endswith(TABLES)]
    assert sum(transfer.size for transfer in sent) <= 5_400_000
    assert max(Counter(transfer.path for transfer in sent).values()) == 1

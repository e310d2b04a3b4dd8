from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, IN_THE_MENU, open_dialog, open_position, play, press
from tests.support import EMPTY

# Each with the least size of a target.
SIZES = {
    (360, 640): 44,
    (390, 664): 44,
    (844, 390): 32,
    (1366, 657): 32,
    (768, 1024): 44,
    (412, 915): 44,
    (1024, 768): 32,
    (1920, 1080): 44,
    (844, 340): 32,
    (320, 480): 26,
}
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")

# What is off screen, covered, or too small to tap.
FAULTS = """(least) => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const targets = "#app button:not(.move, .cell, .way), .mover .cell";
  for (const node of document.querySelectorAll(targets)) {
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const name = node.id || node.ariaLabel || node.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${name} is off screen`);
    if (Math.min(width, height) < least - 0.1) faults.push(`${name} is ${width}x${height}`);
    if (!node.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name} is covered`);
  }
  return faults;
}"""


ALL_FAULTS = f"(least) => [...({FAULTS})(least), ...({LEGIBILITY.rstrip().rstrip(';')})('#app')]"


def faults(page, sizes=SIZES, least=None):
    found = {}
    page.evaluate("document.body.style.opacity = 0")  # Laying out is quicker than painting.
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(ALL_FAULTS, least or SIZES[width, height])
    page.evaluate("document.body.removeAttribute('style')")
    return {size: faults for size, faults in found.items() if faults}


@pytest.mark.parametrize("rules", ["official", "yatzy"])
def test_the_board_fits_with_any_number_of_players_and_long_names(visit, rules):
    page = visit(f"?pace=instant&rules={rules}")
    assert faults(page) == {}
    for players in (1, 2, 3, 4, 5, 6):
        dialog = open_dialog(page, "new-game")
        press(page, "Yatzy" if rules == "yatzy" else "Yahtzee")
        press(dialog, "Solo" if players == 1 else "Pass and play")
        if players > 2:
            press(page, "Add a player")
        dialog.locator("[type=text]").last.fill("Maximiliane Wolfgang")
        press(page, "Start game")
        if rules == "yatzy" and players in (3, 5):
            continue  # The card is laid out as for one more, and only its height differs.
        play(page, players)
        page.click("#roll")
        assert faults(page) == {}, players
        if players == (2 if rules == "yatzy" else 6):
            play(page)
            assert faults(page) == {}, f"the result of {players}"


def test_the_board_still_fits_with_a_hint_open(visit):
    page = visit("?pace=instant")
    for text, least in (
        (f"{EMPTY}/12334/1&vs={EMPTY}", None),
        ("-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0", None),
        (f"{EMPTY},-,-/22556/2&rules=yatzy", 32),  # Nine rows of 44 leave no room for a hint.
    ):
        open_position(page, text)
        assert faults(page, list(SIZES)[:5], least) == {}, text
        expect(page.locator("[data-reason]")).to_be_in_viewport(ratio=1)


def test_the_ranking_starts_at_the_best_move_of_each_position(visit):
    page = visit(f"?pace=instant#position={EMPTY}/12346/2")
    press(page, "Moves")
    page.locator("[data-move]").last.scroll_into_view_if_needed()
    page.click("#roll")
    expect(page.locator("[data-move]").first).to_be_in_viewport(ratio=0.9)
    assert page.evaluate(LEGIBILITY, "#app") == []


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_coachs_remarks_meter_puzzles_and_review_fit(visit, lang):
    settings = '{"version":1,"meter":true,"feedback":true}'
    script = f"if (location.host) localStorage['yahtzee:/:settings'] = '{settings}'"
    page = visit(f"?pace=instant&lang={lang}&seed=review", script=script)
    play(page, 2)
    expect(page.locator(".remarking .panel")).to_be_visible()
    for size in list(SIZES)[:5]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        expect(page.locator(".panel")).to_be_in_viewport(ratio=1)
    page.click("#roll")
    assert faults(page, [*list(SIZES)[:5], (844, 340)]) == {}
    play(page)
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    page.click("#review")
    expect(page.locator(".mistake-card")).to_have_count(3)
    review, card = (page.locator(part).bounding_box() for part in ("dialog", "#card"))
    assert (review["x"] + review["width"] < card["x"], review["height"] > card["height"]) == (
        True,
        True,
    )
    page.locator(".mistake-card button").first.click()
    page.locator("#coach button").last.click()
    expect(page.locator(".marked").first).to_be_visible()
    assert page.evaluate(LEGIBILITY, "#app") == []


@pytest.mark.parametrize("lang", ["de", "es", "fr", "sv"])
def test_long_words_fit_a_small_phone(visit, lang):
    page = visit(f"?pace=instant&lang={lang}&rules=yatzy", (360, 640))
    small = [(844, 340), (1024, 768), (360, 640)]
    assert faults(page, small[2:]) == {}
    play(page, 3)
    assert faults(page, small) == {}
    open_position(page, "-,-,-,12,-,-,-,-,-,-,-,0,-/44444/0")
    assert faults(page, small[1:]) == {}
    late = "3,6,9,12,15,-,20,20,25,30,40,0,-"
    open_position(page, f"{late}/12334/1&vs={late}")
    page.click("#hint")
    assert faults(page, small) == {}
    play(page)
    assert faults(page, small) == {}
    for screen in IN_THE_MENU:
        body = open_dialog(page, screen).locator("#dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth"), screen
        assert page.evaluate(LEGIBILITY, "dialog") == [], screen


def test_text_grows_with_the_screen_and_with_the_browsers_font_size(visit):
    page = visit("?pace=instant#position=5,10,-,-,-,-,-,-,-,-,-,50,-/12345/2&extras=2")
    page.click("#hint")
    size = "() => parseFloat(getComputedStyle(document.querySelector('.label b')).fontSize)"
    usual = page.evaluate(size)
    assert faults(page, [(360, 640), (1920, 1080)]) == {}
    assert page.evaluate(size) > 1.3 * usual
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for width, height in ((390, 664), (1366, 657)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(size) > 1.25 * usual
        assert page.evaluate(LEGIBILITY, "#app") == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate("document.documentElement.scrollHeight") == height

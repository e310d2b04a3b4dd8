from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.dice import seed_opening_with
from game.ui.tap_rule import REACTION_MS
from tests.browser.player import (
    DESKTOP,
    IN_THE_MENU,
    cell,
    close_dialog,
    open_dialog,
    open_position,
    play,
    press,
)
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
MESSAGE_SIZES = [(320, 480), (844, 340), (1024, 700), (412, 915), (360, 640)]
OVERFLOW = "node => node.scrollHeight - node.clientHeight"
LEGIBILITY = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")

# What is off screen, covered, too small to tap, or under a message.
FAULTS = """(least) => {
  const faults = [];
  const root = document.getElementById("app");
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const targets =
    ":is(.mover .cell, #app button:not(.cell)):not(.move, .way, .sum *)" +
    ":not(.over #card *, .choosing #card *, .choosing .die)";
  const card = document.getElementById("card");
  const cardMayScroll = innerHeight < 500 && document.querySelector(".has-message");
  for (const node of document.querySelectorAll(targets)) {
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    if (cardMayScroll && card.contains(node)) node.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const name = node.id || node.ariaLabel || node.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${name} is off screen`);
    if (Math.min(width, height) < least - 0.1) faults.push(`${name} is ${width}x${height}`);
    if (!node.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name} is covered`);
  }
  const spot = (node) => node.checkVisibility() && node.getBoundingClientRect();
  const words = ".notice, .panel, #status > *, .moment p";
  const covered = "#card, .chip, .die .body, .pick, #controls > *, .result";
  for (const message of document.querySelectorAll(`#app :is(${words})`)) {
    const a = spot(message);
    if (!a || message.closest(".drafting #status")) continue;
    const room = message.closest("#notices, #panel");
    if (room && room.scrollHeight > room.clientHeight + 1)
      faults.push(`${message.textContent} does not fit`);
    for (const part of document.querySelectorAll(covered)) {
      const b = spot(part);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const slack = part.matches(".body") ? b.width / 8 : 1; // A die may lie askew.
      if (b && Math.min(across, down) > slack)
        faults.push(`${message.textContent} is over ${part.className || part.id}`);
    }
  }
  return faults;
}"""


ALL_FAULTS = f"(least) => [...({FAULTS})(least), ...({LEGIBILITY.rstrip().rstrip(';')})('#app')]"


def faults(page, sizes=SIZES, least=None):
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(ALL_FAULTS, least or SIZES[width, height])
    return {size: faults for size, faults in found.items() if faults}


@pytest.mark.parametrize("rules", ["official", "yatzy"])
def test_the_board_fits_with_any_number_of_players_and_long_names(visit, rules):
    page = visit(f"?pace=instant&rules={rules}")
    assert faults(page) == {}
    for players in (1, 2, 3, 4, 5, 6):
        dialog = open_dialog(page, "new-game")
        dialog.locator(f"[name=game][value={rules}]").click()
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
        if players == (2 if rules == "yatzy" else 4):
            play(page)
            assert faults(page, [(1024, 700)], 32) == {}
            assert page.eval_on_selector(".story", OVERFLOW) <= 0
            assert faults(page) == {}, f"the result of {players}"


@pytest.mark.parametrize(
    ("rules", "players", "lang"),
    [
        ("maxi", "human,easy", "en"),
        ("maxi", "human,easy,easy,human", "de"),
        ("triple", "human,easy", "fr"),
        ("triple", "human,easy,human", "de"),
    ],
)
def test_the_larger_games_have_every_box_in_sight_and_large_enough(visit, rules, players, lang):
    page = visit(f"?pace=instant&seed=fit&rules={rules}&players={players}&lang={lang}")
    sizes = {size: 35 if least == 44 else min(least, 26) for size, least in SIZES.items()}
    sizes[320, 480] = 24

    def all_faults():
        return {
            size: found for size, least in sizes.items() if (found := faults(page, [size], least))
        }

    play(page, 4)
    page.click("#roll")
    assert all_faults() == {}
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(cell(page, "chance", seat=1)).to_be_visible(visible=len(players.split(",")) != 3)
    page.click("#hint")
    expect(page.locator("[data-reason]")).to_be_visible()
    assert faults(page, list(SIZES)[:5], 29) == {}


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
    press(page, "Details")
    page.locator("[data-move]").last.scroll_into_view_if_needed()
    page.click("#roll")
    expect(page.locator("[data-move]").first).to_be_in_viewport(ratio=0.9)
    assert page.evaluate(LEGIBILITY, "#app") == []


@pytest.mark.parametrize(
    ("lang", "rules"), [("en", "official"), ("de", "official"), ("fr", "yatzy")]
)
def test_no_kind_of_message_lies_over_anything(visit, lang, rules):
    settings = '{"version":1,"feedback":true,"coach":1}'
    script = f"if (location.host) localStorage['yahtzee:/:settings'] = '{settings}'"
    options = "&rules=yatzy" if rules == "yatzy" else ""
    page = visit(f"?pace=instant&lang={lang}{options}", script=script)
    found = {}

    def check(kind, selector):
        expect(page.locator(selector).first).to_be_visible()
        if wrong := faults(page, MESSAGE_SIZES, least=26):
            found[kind] = wrong

    def click(selector):
        page.locator(selector).first.dispatch_event("click")

    check("the offer of lessons, and in German of other rules", "#learn")
    click("#learn")
    check("a lesson", ".tip")
    click("#roll")
    click("#lower tr:nth-child(3) .box-name")
    check("an explanation", ".example")
    click("#hint")
    check("the hint's cost", ".question")
    page.keyboard.press("Escape")
    click("[data-box^=ya]")
    check("the coach's offer", ".question")
    page.keyboard.press("Enter")
    check("the coach's question", ".question .pill:nth-child(3)")
    page.keyboard.press("Enter")
    check("the coach's remark", ".situation")
    page.evaluate("location.hash = 'position=1,2/12345/0'")
    check("a refusal", "[role=alert]")
    late = "3,6,9,12,15,-,20,20,25,30,40,50,20"
    open_position(page, f"{late}/66666/0&vs={late}")
    check("a hint and a joker", ".urgent [data-reason]")
    page.evaluate(f"location.hash = 'position={EMPTY}/12346/2&puzzle=1'")
    check("a puzzle", "[data-action=Reveal]")
    assert found == {}


def test_nor_do_a_rivals_words_a_yahtzee_or_a_question_at_the_end(visit):
    page = visit(f"?players=human,easy&lang=de&rules=official&seed={seed_opening_with((4,) * 5)}")
    page.evaluate("""() => { // The rival waits for ever, and so does the call of "Yahtzee!".
      const later = setTimeout;
      window.setTimeout = (work, ms) => ms > 500 || later(work, ms);
    }""")
    page.click("#roll")
    expect(page.locator(".burst")).to_be_visible()
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert faults(page, MESSAGE_SIZES, least=26) == {}
    page.wait_for_timeout(REACTION_MS)
    page.click("[data-box=yahtzee]")
    expect(page.locator("#status .bubble")).to_be_visible()
    assert faults(page, MESSAGE_SIZES, least=26) == {}

    page = visit("?pace=instant&players=human", context=page.context)
    play(page)
    page.click("#review")
    page.keyboard.press("Escape")
    page.keyboard.press("u")
    expect(page.locator(".question .strong")).to_be_focused()
    assert faults(page, MESSAGE_SIZES, least=26) == {}
    page.keyboard.press("Enter")
    expect(page.locator("[data-status=offered]")).to_have_count(1)


def test_the_meter_and_the_review_fit(visit):
    script = (
        """if (location.host) localStorage["yahtzee:/:settings"] = '{"version":1,"meter":true}'"""
    )
    page = visit("?pace=instant&lang=de&seed=review&rules=official", script=script)
    play(page, 2)
    page.click("#roll")
    expect(page.locator(".meter")).to_have_count(2)
    assert faults(page, [*list(SIZES)[:5], (844, 340)]) == {}
    play(page)
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    page.click("#review")
    expect(page.locator(".mistake-card")).to_have_count(3)
    review, card = (page.locator(part).bounding_box() for part in ("dialog", "#card"))
    assert review["x"] + review["width"] < card["x"]
    assert review["height"] > card["height"]
    page.locator(".mistake-card button").first.click()
    page.locator("#message button").last.click()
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
        assert page.evaluate("app.scrollWidth") == width
        assert page.evaluate("app.scrollHeight") == height


# Controls that cannot be scrolled into view and hit, and anything that needs scrolling sideways.
OUT_OF_REACH = """() => {
  const top = document.querySelector("dialog[open]") ?? app;
  const wide = [top, ...top.querySelectorAll(".sheet, #dialog-body, .story, #card")];
  const faults = wide.filter((node) => node.scrollWidth > node.clientWidth + 1)
    .map((node) => `${node.id || node.className} is too wide`);
  for (const node of top.querySelectorAll("button:not([aria-disabled]), select, summary")) {
    if (!node.checkVisibility() || node.closest(".over #card")) continue;
    node.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || right > innerWidth + 1 || !node.contains(found))
      faults.push(`${node.ariaLabel || node.textContent} is out of reach`);
  }
  return faults;
}"""


@pytest.mark.parametrize(
    ("size", "font", "text"),
    [
        ((320, 256), 16, "Normal"),
        ((360, 640), 16, "Very large"),
        ((390, 664), 40, "Normal"),
        ((1280, 720), 72, "Normal"),
    ],
    ids=["400% zoom", "the largest setting", "a large font on a phone", "Chrome's largest font"],
)
def test_with_large_text_everything_can_be_reached_and_nothing_is_cut(visit, size, font, text):
    page, found = visit("?pace=instant", (400, 700)), {}
    open_dialog(page, "settings").get_by_label("Text size").select_option(label=text)
    close_dialog(page)
    assert (page.eval_on_selector("#menu", "b => b.offsetWidth") > 50) == (text != "Normal")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    page.set_viewport_size({"width": size[0], "height": size[1]})

    def check(name, part="#app"):
        cut = [fault for fault in page.evaluate(LEGIBILITY, part) if not fault.endswith("broken")]
        if wrong := cut + page.evaluate(OUT_OF_REACH):
            found[name] = wrong

    check("the first screen")
    play(page, 2)
    page.keyboard.press("r")
    check("in mid-turn")
    for name, key in (("a question", "h"), ("a hint", "Enter")):
        page.keyboard.press(key)
        check(name)
    play(page)
    check("the result")
    for screen in IN_THE_MENU:
        open_dialog(page, screen)
        check(str(screen), "dialog")
    assert found == {}

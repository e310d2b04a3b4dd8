"""The page before Python: the first response alone, with every other file held back."""

import json
import re
from collections import Counter
from itertools import product

import pytest
from playwright.sync_api import expect

from game.formats.address import read_options
from game.formats.first_roll import game_after_first_roll
from game.model.game import Game
from game.model.players import KINDS
from game.model.settings import LANGUAGES
from game.session.daily import today
from game.ui.tap_rule import REACTION_MS
from game.ui.text import words
from tests.browser.delivery.steps import dice
from tests.browser.player import board, cell, play
from tests.support import EMPTY, FIXTURES
from tools.messages import SOURCE_LANGUAGE, compiled_catalogues
from tools.site.first_paint import known, new_board

WATCH_SHIFTS = """
  window.shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => (shifted += shift.value)))
    .observe({ type: "layout-shift", buffered: true });
"""
SHIFTED = "async () => (await new Promise((done) => setTimeout(done, 200)), shifted)"
# Every element of the board: its place, its text and its attributes, but for what a tap does.
LOOKS = """() => [...document.querySelectorAll("#app *")].map((node) => [
  node.tagName,
  JSON.stringify(node.getBoundingClientRect()),
  node.children.length ? "" : node.textContent,
  [...node.classList].sort(),
  [...node.attributes]
    .filter(({ name }) => !/^(class|data-action|data-args)$/.test(name))
    .map(({ name, value }) => `${name}=${value}`).sort(),
].join(" "))"""
# Goes to each address without a reload. Gives those at which the board is not the one wanted.
WRONG_BOARDS = """(boards) => Object.keys(boards).filter((address) => {
  history.replaceState(null, "", location.pathname + address);
  dispatchEvent(new PopStateEvent("popstate"));
  const wanted = document.createElement("div");
  wanted.innerHTML = boards[address];
  return !wanted.firstChild.isEqualNode(document.getElementById("board"));
})"""
# Input that was made now, and that the page only gets to when Python has started.
TAP_IN_THE_QUEUE = """() => {
  const tap = new MouseEvent("click", { bubbles: true });
  new MutationObserver(() => document.getElementById("roll").dispatchEvent(tap))
    .observe(document.documentElement, { attributeFilter: ["data-state"] });
}"""
TAP_AS_IT_APPEARS = """() => {
  new MutationObserver(() => document.querySelector("[data-status=offered]").click())
    .observe(document.documentElement, { attributeFilter: ["data-state"] });
}"""
CHALLENGE = "#" + (FIXTURES / "links-1.txt").read_text().split()[0].partition("#")[2]
SIZES = [(390, 664), (1366, 657), (844, 390)]
TABLES = (".values", ".odds")  # They are fetched once Python answers.


@pytest.fixture
def early(visit, host):
    """Opens the page with every file held back, until `host.mend()`."""

    def open_early(options="", **more):
        host.spoil("files/*", "held")
        return visit(host.address + options, state="loading", **more)

    return open_early


@pytest.fixture
def arrive(visit, host):
    """Lets Python start."""

    def let_start(page):
        host.mend()
        visit.wait(page)

    return let_start


def remembering(visit, key, value):
    context = visit.new_context()
    store = f"localStorage[{json.dumps('yahtzee:/project/:' + key)}] = {json.dumps(value)}"
    context.add_init_script(f"if (location.host) {store}")
    return context


def come_back(page, early, options=""):
    """Leave, and open the page again with Python far off."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    return early(options, context=page.context)


def roll(page):
    page.wait_for_timeout(REACTION_MS + 100)
    page.click("#roll")


def rolls_left(page):
    return int(page.get_attribute("#rolls-left", "data-left"))


def play_three_rolls(page):
    page.click("#roll")
    page.click('[data-die="1"]')
    page.keyboard.press("4")
    first = dice(page)
    roll(page)
    page.click('[data-die="3"]')
    roll(page)
    rolled = dice(page)
    assert (rolls_left(page), rolled[1]) == (0, first[1])
    assert [held for _face, held in rolled] == [False, True, False, False, False]
    expect(page.locator("#waiting")).to_contain_text("MB left")
    return rolled


def expect_empty_card(page):
    expect(page.locator("[data-box]").first).to_be_hidden()
    expect(page.locator("#waiting")).to_contain_text("MB left")
    page.keyboard.press("r")
    expect(page.locator("[data-die][data-face]")).to_have_count(0)


@pytest.mark.parametrize(
    ("options", "status"),
    [("?players=human,human&seed=1", "Player 1: Pick a box"), ("#daily", "Pick a box")],
)
def test_a_whole_turn_is_rolled_and_stored(early, options, status):
    page = early(options)
    rolled = play_three_rolls(page)
    assert page.inner_text("#status").startswith(status)
    (stored,) = page.evaluate("Object.values(localStorage)")
    game = game_after_first_roll(stored)
    assert [[str(face), slot in game.held] for slot, face in enumerate(game.state.dice)] == rolled


def test_the_first_response_is_enough_for_a_turn_and_python_keeps_it(early, arrive, host, visit):
    page = early()
    rolled = play_three_rolls(page)
    assert sum(transfer.size for transfer in host.log) <= 50_000

    arrive(page)
    assert (dice(page), rolls_left(page)) == (rolled, 0)
    expect(page.locator("[data-status=offered]")).to_have_count(13)
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    visit.wait(page)
    assert dice(page) == rolled


def test_neither_a_reload_nor_a_second_tab_earns_fresh_dice(early, visit):
    context = visit.new_context()
    # Held in the browser: at the host, two tabs' requests would use up the connections.
    context.add_init_script("window.fetch = () => new Promise(() => {})")
    page, other = early(context=context), early(context=context)
    page.keyboard.press("r")
    page.click('[data-die="0"]')
    rolled = dice(page)
    page.reload()
    assert dice(page) == rolled
    expect(other.locator('[data-die="0"]')).to_have_attribute("aria-pressed", "true")
    assert (dice(other), rolls_left(other)) == (rolled, 2)


def test_a_link_followed_while_loading_opens_and_the_first_turn_waits(early, arrive):
    page = early()
    page.click("#roll")
    left = dice(page)
    page.evaluate("location.hash = 'daily'")
    expect(page.locator("#status")).to_contain_text("Daily game")
    roll(page)
    daily = dice(page)
    arrive(page)
    assert (dice(page), page.locator("[data-box]").count()) == (daily, 13)
    games = (
        "Object.keys(localStorage).filter(key => key.includes(':game:')).map(k => localStorage[k])"
    )
    assert "".join(face for face, _held in left) in str(page.evaluate(games))


@pytest.mark.parametrize("kept", ["{", '{"version":2,"address":"","revision":1,"rolls":[[9]]}'])
def test_a_damaged_turn_is_ignored(early, visit, kept):
    page = early(context=remembering(visit, "first-roll:", kept))
    expect(page.locator("[data-die][data-face]")).to_have_count(0)
    page.click("#roll")
    expect(page.locator("[data-die][data-face]")).to_have_count(5)


def test_a_double_tap_is_one_roll_and_so_are_taps_on_dice_that_are_not_yet_painted(early):
    page = early()
    page.evaluate("""() => {
      roll.click();
      roll.click();
      for (const start = performance.now(); performance.now() < start + 500; );
      roll.click();
    }""")
    assert rolls_left(page) == 2
    page.dblclick('[data-die="0"]')
    assert dice(page)[0][1]


def test_a_box_tapped_while_loading_is_answered_and_never_scored(early, arrive):
    page = early()
    page.click("#roll")
    cell(page, "chance").click(force=True)
    expect(page.locator("#status")).to_have_text(
        re.compile(r"once the game has loaded\.\s.*MB left")
    )
    page.click('[data-die="0"]')
    page.click("#menu")
    cell(page, "ones").hover(force=True)
    page.mouse.down()
    page.evaluate(TAP_AS_IT_APPEARS)
    arrive(page)
    page.wait_for_timeout(1100)
    page.mouse.up()
    page.wait_for_timeout(REACTION_MS)  # A score would reach the card a frame later.
    expect(page.locator("[data-status=offered]")).to_have_count(13)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_shortcuts_that_were_turned_off_stay_off(early, visit):
    page = early(context=remembering(visit, "settings", '{"version":1,"shortcuts":false}'))
    page.keyboard.press("r")
    expect(page.locator("[data-die][data-face]")).to_have_count(0)


@pytest.mark.parametrize(
    "options",
    ["?players=easy,human", "?players=human,easy,hard", f"#position={EMPTY}/12345/2", CHALLENGE],
)
def test_a_game_that_only_python_can_open_shows_an_empty_card_and_the_wait(early, options):
    expect_empty_card(early(options))


def test_a_returning_player_sees_their_board_and_no_tap_is_saved_up(early, arrive, host, visit):
    page = visit(host.address + "?rules=yatzy&players=human,easy,hard&pace=instant")
    play(page, 2)
    page.click("#roll")
    page.click('[data-die="2"]')
    left = board(page)
    for options in ("?players=human,easy,hard&rules=yatzy", ""):
        page = come_back(page, early, options)
        expect(page.locator("[data-die][data-face]").first).to_be_visible()
        assert board(page) == left
    expect(page.locator("#roll")).to_have_attribute("aria-disabled", "true")
    for target in ("#waiting", "[data-status=offered] >> nth=0", '[data-die="0"]'):
        page.click(target)
    page.keyboard.press("r")
    page.evaluate(TAP_IN_THE_QUEUE)
    arrive(page)
    assert board(page) == left
    roll(page)
    expect(page.locator("#rolls-left")).to_have_attribute("data-left", "1")


def test_a_cached_board_is_painted_only_while_it_is_up_to_date(early, arrive, host, visit):
    page = visit(host.address + "#daily")
    page.click("#roll")
    page.click('[data-die="2"]')
    left = board(page)
    page = come_back(page, early, "#daily")
    expect(page.locator("[data-die][data-face]").first).to_be_visible()
    assert board(page) == left
    arrive(page)
    assert board(page) == left
    # As if the browser were killed before the board is cached again.
    page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (!key.includes("picture:")) setItem.call(this, key, text);
      };
    }""")
    roll(page)
    rolled = dice(page)
    page = come_back(page, early)
    expect_empty_card(page)
    arrive(page)
    assert dice(page) == rolled


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_new_board_has_the_markup_that_python_gives_it(early, language):
    seatings = ["human", *(f"human,{kind}" for kind in KINDS)]
    queries = [
        f"?players={players}&rules={rules}{seed}"
        for players, rules, seed in product(seatings, known()["rules"], ["", "&seed=1"])
    ]
    games = {query: read_options(query).new_game() for query in ["", *queries]}
    games["#daily"] = Game.daily(today())
    words.use(language, compiled_catalogues().get(language))
    try:
        boards = {address: str(new_board(game)) for address, game in games.items()}
    finally:
        words.use(SOURCE_LANGUAGE, None)
    assert early(f"?lang={language}").evaluate(WRONG_BOARDS, boards) == []


@pytest.mark.parametrize(
    ("options", "size", "locale"),
    [
        ("?players=human,medium", SIZES[0], "en-GB"),
        ("?players=human,human&rules=yatzy&seed=1&hints=off", SIZES[2], "de-AT"),
        ("#daily", SIZES[1], "sv"),
    ],
)
def test_nothing_moves_when_python_takes_over(host, arrive, visit, options, size, locale):
    def looks_at_each_size():
        looks = []
        for width, height in [*(other for other in SIZES if other != size), size]:
            page.set_viewport_size({"width": width, "height": height})
            looks.append(page.evaluate(LOOKS))
        return looks

    context = visit.new_context(locale=locale, viewport={"width": size[0], "height": size[1]})
    context.add_init_script(WATCH_SHIFTS)
    host.spoil("files/*.xz", "held")
    page = visit(host.address + options, context=context, size=size, state="loading", painted=True)
    page.wait_for_function("() => document.fonts.size")
    assert page.evaluate(SHIFTED) < 0.01  # By the typeface.
    before, shifted = looks_at_each_size(), page.evaluate(SHIFTED)
    arrive(page)
    assert page.evaluate(SHIFTED) == shifted
    assert looks_at_each_size() == before


def test_a_turn_against_a_rival_picked_early_resumes_at_the_plain_address(early, arrive):
    def expect_the_turn(page):
        assert dice(page) == rolled
        expect(page.locator(".chip.robot")).to_contain_text("Blip")
        expect(page.locator(".pick")).to_have_count(0)

    page = early("?lang=en")
    page.click(".pick[data-level=easy]")
    expect(page.locator(".chip.robot")).to_contain_text("Blip")
    page.click("#roll")
    rolled = dice(page)
    expect_the_turn(page)
    page = come_back(page, early)
    expect_the_turn(page)
    arrive(page)
    expect_the_turn(page)
    stored = page.evaluate("({ ...localStorage })")
    last = stored["yahtzee:/project/:game:" + stored["yahtzee:/project/:last"]]
    assert json.loads(last)["events"] == "".join(face for face, _held in rolled)


def test_language_and_theme_come_from_option_then_setting_then_browser(early, visit):
    def shown(options="", **more):
        page = early(options, **more)
        found = page.evaluate(
            "[document.documentElement.lang, document.documentElement.dataset.theme]"
        )
        texts.add((page.inner_text("#roll"), page.get_attribute("#loading", "aria-label")))
        page.close()  # Its held requests would use up the browser's connections.
        return found

    texts = set()
    assert shown(locale="ja") == ["en", "auto"]
    assert shown(locale="sv-FI") == ["sv", "auto"]
    context = remembering(visit, "settings", '{"version":1,"lang":"fr","theme":"dark"}')
    assert shown(context=context) == ["fr", "dark"]
    assert shown("?lang=es&theme=light", context=context) == ["es", "light"]
    assert shown("?lang=xx&theme=pink", context=context) == ["fr", "dark"]
    assert [len(set(column)) for column in zip(*texts, strict=True)] == [4, 4]


def test_the_bar_and_the_words_say_how_much_is_left(visit, host, contents):
    host.spoil("*.wasm.xz", "stalled")
    page = visit(f"{host.address}?players=easy,human", state="loading")
    sizes = {path.partition(".")[0]: len(content) for path, content in contents.items()}
    left = (sizes["files/python"] / 2 + sizes["files/game"] + sizes["files/late"]) / 1e6
    expect(page.locator("#waiting")).to_contain_text(re.compile(rf"{left:.1f} MB left"))
    assert 0.45 < page.eval_on_selector("#waiting progress", "bar => bar.value") < 0.7


def test_a_first_visit_stays_within_its_bytes_and_fetches_nothing_twice(visit, host):
    visit(host.address, locale="de")
    sent = [transfer for transfer in host.log if not transfer.path.endswith(TABLES)]
    assert sum(transfer.size for transfer in sent) <= 4_100_000
    assert max(Counter(transfer.path for transfer in sent).values()) == 1


# Taps as Python, having read the address, first asks for the database.
TAP_AS_PYTHON_STARTS = """(selector) => {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...given) {
    IDBFactory.prototype.open = open;
    document.querySelector(selector).click();
    return open.apply(this, given);
  };
}"""


@pytest.mark.parametrize("choice", [".pick[data-level=easy]", "#learn"])
def test_a_choice_made_just_as_python_starts_holds(early, arrive, choice):
    page = early()
    page.evaluate(TAP_AS_PYTHON_STARTS, choice)
    arrive(page)
    expect(page.locator(".chip.robot")).to_contain_text("Blip")
    assert page.locator(".tip").count() == (choice == "#learn")

import pytest

from tests.browser.player import IN_THE_MENU, open_dialog, open_position, play, press
from tests.support import EMPTY

SIZES = {(360, 640): 44, (390, 664): 44, (844, 390): 32, (1366, 657): 32, (320, 480): 32}

# What is off screen, covered, too small to tap or spilling its text.
FAULTS = """(least) => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("page scrolls");
  const targets = "#app button:not(.move, .cell), .mover .cell";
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
  for (const label of document.querySelectorAll("#card tbody .label, #controls button")) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = label;
    const spill = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
    if (spill > 2) faults.push(`${label.textContent} spills by ${spill}`);
  }
  return faults;
}"""


def faults(page, sizes=SIZES, least=None):
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(FAULTS, least or SIZES[width, height])
    return {size: faults for size, faults in found.items() if faults}


@pytest.mark.parametrize("rules", ["official", "yatzy"])
def test_the_board_fits_with_any_number_of_players_and_long_names(visit, rules):
    page = visit(f"?pace=instant&rules={rules}")
    page.click("#roll")
    assert faults(page) == {}
    for players in (1, 2, 3, 4, 5, 6):
        dialog = open_dialog(page, "new-game")
        dialog.get_by_label("Rules").select_option(rules)
        press(page, "Solo" if players == 1 else "Pass and play")
        if players > 2:
            press(page, "Add a player")
        dialog.locator("[type=text]").last.fill("Maximiliane Wolfgang")
        press(page, "Start game")
        play(page, players)
        page.click("#roll")
        assert faults(page) == {}, players


def test_the_board_still_fits_with_a_hint_open(visit):
    page = visit("?pace=instant")
    for text, least in (
        (f"{EMPTY}/12334/1&vs={EMPTY}", None),
        ("-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0", None),
        (f"{EMPTY},-,-/22556/2&rules=yatzy", 32),  # Nine rows of 44 leave no room for a hint.
    ):
        open_position(page, text)
        assert faults(page, list(SIZES)[:4], least) == {}, text
        assert page.locator("[data-move]").first.is_visible()


@pytest.mark.parametrize("lang", ["de", "es", "fr", "sv"])
def test_long_words_fit_a_small_phone(visit, lang):
    page = visit(f"?pace=instant&lang={lang}&rules=yatzy", (360, 640))
    assert faults(page, [(360, 640)]) == {}
    open_position(page, f"{EMPTY}/12334/1&vs={EMPTY}")
    page.click("#hint")
    assert faults(page, [(360, 640)]) == {}
    play(page)
    for screen in IN_THE_MENU:
        body = open_dialog(page, screen).locator("#dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth"), screen

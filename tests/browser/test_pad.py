"""The score pad on small screens, and what it needs of a browser."""

from tests.browser.player import open_dialog
from tests.browser.test_layout import LEGIBILITY, SIZES

# The boxes of the pad that are out of sight, covered, or less than WCAG's least for a target.
OUT_OF_REACH = """() => [...document.querySelectorAll(".cell")].filter((cell) => {
  const { left, top, width, height } = cell.getBoundingClientRect();
  const found = document.elementFromPoint(left + width / 2, top + height / 2);
  return !cell.contains(found) || Math.min(width, height) < 24;
}).map((cell) => cell.ariaLabel)"""
WATCH_LOCKS = """
  window.locks = [];
  if (isSecureContext) navigator.wakeLock.request = async (type) => {
    const lock = { type, released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
  };
"""


def test_a_pad_shows_every_column_and_keeps_the_screen_awake(visit):
    page = visit("?pace=instant&lang=de&rules=official", script=WATCH_LOCKS)
    assert page.evaluate("locks.length") == 0
    for players, rules in ((4, "official"), (6, "yatzy"), (8, "official")):
        open_dialog(page, "pad")
        for _more in range(2):
            page.click("[data-action=AddSeat]")
        page.locator("[type=text]").last.fill("Maximiliane Wolfgang"[: 4 * players])
        page.click(f"[name=game][value={rules}]")
        page.click("#start")
        for size in list(SIZES)[:5]:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            for key in "66666":
                page.keyboard.press(key)
            assert page.evaluate(OUT_OF_REACH) == page.evaluate(LEGIBILITY, "#app") == [], size
            page.locator("[data-status=offered]").last.click()
            assert page.evaluate(OUT_OF_REACH) == page.evaluate(LEGIBILITY, "#app") == [], size

    awake = "() => locks.filter((lock) => lock.type === 'screen' && !lock.released).length"
    assert page.evaluate(awake) == 1
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(awake)
    open_dialog(page, "new-game")
    page.click("#start")
    assert page.evaluate(awake) == 0


def test_eight_long_totals_can_be_read_under_the_larger_games(visit):
    page = visit("?pace=instant")
    dialog = open_dialog(page, "pad")
    for _more in range(6):
        page.click("[data-action=AddSeat]")
    dialog.locator("[name=game][value=triple]").click()
    page.click("#start")
    page.eval_on_selector_all(".total", "all => all.forEach(each => each.textContent = '1,788')")
    too_wide = """() => [...document.querySelectorAll(".total")].filter((total) =>
        total.offsetWidth > total.closest(".chip").clientWidth).length"""
    for width, height in list(SIZES)[:5]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(too_wide) == 0, width
        assert page.evaluate("app.scrollHeight <= innerHeight"), width

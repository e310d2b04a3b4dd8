"""What a player does and sees, through the page's public hooks."""

import base64

from playwright.sync_api import expect

from game.ui.allowed import Allowed
from game.ui.registry import ScreenName
from game.ui.tap_rule import REACTION_MS
from tests.browser.delivery.steps import PLAY, TAP, WAIT, run

DESKTOP = (1366, 657)
BENEATH = {screen: screen.menu for screen in ScreenName if screen.menu not in ("", "menu")}
BENEATH |= {ScreenName.PAD: "new-game", ScreenName.MILESTONES: "settings"}
IN_THE_MENU = [
    each for each in ScreenName if each.path and each.label(Allowed()) and each != "menu"
]


HURRY = f"""async ([way, name]) => {{ {WAIT} {TAP}
  if (root.dataset.pace !== "instant") return false;
  await yahtzee.loadLateCode();
  const close = "dialog[open] [data-action=CloseScreen]";
  if (document.querySelector(close)) tap(close);
  way.forEach(tap);
  const body = () => document.querySelector(`dialog[open] [data-dialog=${{name}}] #dialog-body`);
  await until(() => body() && !body().textContent.includes("One moment"));
  return true;
}}"""
# Laying out turns that nobody looks at is a third of the work. The page can still measure itself.
PLAY_UNSEEN = f"""(turns) => {{
  document.body.style.contentVisibility = "hidden";
  return ({PLAY})(turns).finally(() => document.body.removeAttribute("style"));
}}"""
# In a screenshot, how many of each die's seven places for a pip stand out from its plain surface.
COUNT_PIPS = """async ([address, contrast]) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = new OffscreenCanvas(24, 24).getContext("2d");
  const light = (x, y) => {
    const [red, green, blue] = [...pen.getImageData(x, y, 1, 1).data].map((c) => (c / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const places = [[6, 6], [17, 6], [6, 12], [12, 12], [17, 12], [6, 17], [17, 17]];
  return [...document.querySelectorAll(".die .body")].map((die) => {
    const { x, y, width, height } = die.getBoundingClientRect();
    pen.drawImage(image, x, y, width, height, 0, 0, 24, 24);
    const ratios = places.map((place) => light(...place) / light(12, 6));
    return ratios.filter((ratio) => Math.max(ratio, 1 / ratio) > contrast).length;
  });
}"""


def pips_seen(page, contrast=3):
    """What each die shows on the screen, going by its pixels."""
    picture = base64.b64encode(page.screenshot(scale="css")).decode()
    return page.evaluate(COUNT_PIPS, [f"data:image/png;base64,{picture}", contrast])


def cell(page, box, seat=0):
    return page.locator(f'[data-seat="{seat}"][data-box="{box}"]')


def total(page, kind="grand", seat=0):
    return int(page.get_attribute(f'[data-seat="{seat}"][data-total="{kind}"]', "data-points"))


def offers(page):
    script = "cells => Object.fromEntries(cells.map(c => [c.dataset.box, +c.dataset.points]))"
    return page.eval_on_selector_all("[data-status=offered]", script)


def board(page):
    """Everything that a reload has to bring back."""
    script = """nodes => nodes.map(({dataset: d, ariaPressed}) =>
        [d.face, ariaPressed, d.status, d.points, d.left].join())"""
    return page.eval_on_selector_all("[data-die], [data-box], [data-total], #rolls-left", script)


def turn(page):
    """Wait until the computer is done, and give `data-turn`."""
    expect(page.locator("html")).not_to_have_attribute("data-turn", "busy")
    return page.get_attribute("html", "data-turn")


def play(page, turns=99):
    """Play quickly and badly, at the instant pace. Gives each seat's total."""
    return run(page, PLAY_UNSEEN, turns)


def open_position(page, text):
    page.evaluate("text => { location.hash = 'position=' + text }", text)
    expect(page.locator("html")).to_have_attribute("data-position", text.partition("&")[0])


def have_a_look(page):
    """Wait until what has just appeared takes a tap."""
    if page.get_attribute("html", "data-pace") != "instant":
        page.wait_for_timeout(REACTION_MS)


def open_dialog(page, name):
    """Open a screen by way of the menus. At the instant pace, that takes no frames."""
    entries = filter(None, (BENEATH.get(name), name))
    way = ["#menu", *(f"dialog [data-action=OpenScreen][data-args*='\"{e}\"']" for e in entries)]
    if not run(page, HURRY, [way, name]):
        close_dialog(page)
        for selector in way:
            page.click(selector)
            have_a_look(page)
        expect(page.locator(f"[data-dialog={name}]")).to_be_visible()
        expect(page.locator("#dialog-body")).not_to_contain_text("One moment")
    return page.locator("dialog")


def close_dialog(page):
    if page.locator("dialog[open]").count():
        page.locator("dialog [data-action=CloseScreen]").first.dispatch_event("click")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def reload(visit, page):
    page.reload()
    visit.wait(page)


def alert(page):
    return page.get_by_role("alert")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path()


def fill_local_storage(page):
    page.evaluate("""() => {
      for (let size = 1 << 20, n = 0; size; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
      }
    }""")


def expect_ranked(page, ranked):
    """The hook and the board agree on whether the game counts."""
    expect(page.locator("html")).to_have_attribute("data-ranked", "true" if ranked else "false")
    expect(page.locator("#unranked")).to_be_visible(visible=not ranked)

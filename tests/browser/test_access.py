"""Keyboard, screen readers, languages, themes and sound."""

import re

import pytest
from playwright.sync_api import expect

from game.formats.links import write_code
from game.ui.registry import ScreenName
from game.ui.tap_rule import REACTION_MS
from tests.browser.delivery.steps import dice
from tests.browser.player import (
    DESKTOP,
    IN_THE_MENU,
    board,
    cell,
    open_dialog,
    open_position,
    pips_seen,
    play,
    press,
    reload,
    turn,
)
from tests.support import EMPTY, FIXTURES, new_game, played
from tools.paths import ROOT

OLD_RACE_LINK = (FIXTURES / "letter-1.txt").read_text(encoding="utf-8").strip()
SPOILER = "#replay=" + write_code(played(new_game(seed="game 3")).record)
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
# What a theme or a screen's size can change. The markup is the same.
OF_THE_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "target-size"]
AUDIT = """async ([rules, theme]) => {
  document.documentElement.dataset.theme = theme;
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: rules ?? tags, resultTypes: ["violations"], iframes: false };
  const usable = document.querySelector("dialog[open]") ?? document; // The rest is inert.
  document.body.style.opacity = 1; // Or axe would find no text whose contrast it could judge.
  const { violations } = await axe.run(usable, options);
  document.body.removeAttribute("style");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
# Controls that have a state, and would look the same in the other one.
SAME_WHEN_TURNED = """() => {
  const look = (node) => {
    const { borderTop, borderBottom, translate } =
      getComputedStyle(node.querySelector(".body") ?? node);
    return [borderTop, borderBottom, translate].join();
  };
  const usable = document.querySelector("dialog[open]") ?? document;
  const alike = [...usable.querySelectorAll("[role=switch]")]
    .filter((node) => getComputedStyle(node).appearance === "none");
  for (const state of ["aria-pressed", "aria-expanded"]) {
    for (const node of usable.querySelectorAll(`[${state}=true]:not(.mover)`)) {
      const on = look(node);
      node.setAttribute(state, "false");
      if (look(node) === on) alike.push(node);
      node.setAttribute(state, "true");
    }
  }
  return alike.map((node) => node.outerHTML);
}"""
LISTEN = """() => {
  window.heard = [];
  new MutationObserver((changes) => changes.forEach((change) =>
    change.addedNodes.forEach((line) => heard.push(line.textContent.replaceAll("\\u00a0", " ")))
  )).observe(document.querySelector("[role=log]"), { childList: true });
}"""
COUNT_TONES = """
  window.tones = 0;
  const { createGain } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createGain = function () {
    tones++;
    return createGain.call(this);
  };
"""


def test_axe_finds_nothing_on_any_screen(visit):
    page = visit("?pace=instant&seed=axe&theme=light&lang=xx")
    page.evaluate(AXE)
    found, screens = {}, set()

    def audit(name):
        screens.update(
            page.eval_on_selector_all("[data-dialog]", "all => all.map(s => s.dataset.dialog)")
        )
        page.emulate_media(forced_colors="active")
        if alike := page.evaluate(SAME_WHEN_TURNED):
            found[name, "forced colours"] = alike
        page.emulate_media(forced_colors="none")
        if violations := page.evaluate(AUDIT, [None, "light"]):
            found[name, "light"] = violations
        page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
        if violations := page.evaluate(AUDIT, [OF_THE_LOOK, "dark"]):
            found[name, "dark"] = violations
        page.set_viewport_size({"width": 390, "height": 664})

    audit("first screen, with a notice")
    page.evaluate("sprite.replaceChildren()")  # It never changes, and is a fifth of axe's work.
    page.locator(".box-name").first.click()
    audit("an explanation")
    play(page, 3)
    page.click("#roll")
    page.click('[data-die="0"]')
    audit("mid-turn")
    play(page)
    page.click("#rematch")
    expect(page.locator("#result")).to_be_hidden()
    play(page)
    audit("game over")
    page.click("#review")
    page.get_by_text("Details", exact=True).click()
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()
    audit("review")
    press(page, "Step through")
    audit("a step of the review")
    page.click("#review")
    page.get_by_role("button", name="Try it").first.click()
    page.locator("[data-status=offered]").first.click()
    audit("puzzle")
    page.click("#menu")
    audit("menu")
    for screen in IN_THE_MENU:
        open_dialog(page, screen)
        audit(screen)
    open_dialog(page, "progress").get_by_role("button", name="Your examples").first.click()
    audit("habits")
    open_dialog(page, "statistics")
    press(page, "Fair dice?")
    audit("fair dice")
    page.evaluate("location.hash = 'daily'")
    expect(page.locator("#status")).to_contain_text("Daily game")
    play(page)
    expect(page.get_by_text("may clear your games")).to_be_visible()
    audit("the offer of a backup")
    press(page, "Share your result")
    expect(page.locator(".squares")).to_be_visible()
    audit("daily result")
    open_position(page, f"{EMPTY}/12334/1&vs={EMPTY}")
    audit("hint")
    press(page, "Details")
    audit("the hint's ranking")
    press(page, "Copy a link to this position")
    expect(page.locator("#dialog-done")).not_to_be_empty()
    audit("position")
    open_dialog(page, "analysis").locator("#start").click()
    audit("the analysis board")
    cell(page, "chance").click()
    audit("a box of the analysis board")
    open_dialog(page, "pad")
    press(page, "Start game")
    audit("pad")
    cell(page, "chance").click()
    audit("entry")
    press(page, "20")
    cell(page, "chance").click()
    audit("correction")
    press(page, "Close")
    page.click("#seats")
    press(page, "Add a player")
    page.fill("#name-0", "Cy")
    audit("seats")
    press(page, "Done")
    audit("the pad's sheet")

    page.evaluate("link => { location.hash = link }", OLD_RACE_LINK)
    expect(page.get_by_text("Who are you?")).to_be_visible()
    audit("reader")
    page.locator("dialog .way", has_text="Ann").click()
    expect(page.get_by_text("Both cards")).to_be_visible()
    audit("race")
    press(page, "Change the result of Bo")
    audit("a result")
    press(page, "Back")
    press(page, "Play the next game")
    expect(page.locator("#status")).to_contain_text("same dice")
    page.evaluate("link => { location.hash = link }", SPOILER)
    expect(page.get_by_text("Watch this game now?")).to_be_visible()
    audit("spoiler")
    press(page, "Not now")
    play(page)
    audit("the end of a race")
    press(page, "Send your score")
    press(page, "Copy")
    expect(page.locator("#dialog-done")).not_to_be_empty()
    audit("send")
    press(page, "QR code")
    audit("QR code")
    open_dialog(page, "new-game")
    press(page, "Play a friend")
    audit("invitation")
    open_dialog(page, "friends")
    audit("a series")
    open_dialog(page, "people").locator(".way").first.click()
    audit("a person")
    open_dialog(page, "help")
    press(page, "Learn as you play")
    page.click("#roll")
    audit("a lesson")
    page.click("#hint")
    audit("a question")
    page.keyboard.press("Escape")
    open_dialog(page, "new-game").locator(".variants summary").click()
    press(page, "New house rules")
    press(page, "Use these rules")
    audit("house rules, with a fault")
    for rules, card in (("maxi", "-," * 19 + "-/123456/2"), ("triple", "-," * 38 + "-/12345/2")):
        open_position(page, f"{card}&rules={rules}&vs={card.partition('/')[0]}")
        audit(rules)
    assert found == {}
    assert screens == {screen for screen in ScreenName if screen.path}


def test_a_whole_game_by_keyboard_is_announced_briefly_and_once(visit):
    page = visit("?seed=keys&pace=instant", DESKTOP)
    page.evaluate(LISTEN)

    def key(name):
        page.keyboard.press(name)
        turn(page)
        return page.evaluate("heard.splice(0)")

    for number in range(13):
        said = key("r")
        faces = [face for face, _held in dice(page)]
        assert said[0].startswith(f"Rolled {' '.join(faces)}.")
        assert (len(said), "2 rolls left." in said[0]) == (1, True)
        assert key("2") == [f"Holding {faces[1]}."]
        assert "1 roll left." in key("r")[0]
        assert key("ArrowDown") == key("ArrowRight") == []
        offer = re.fullmatch(
            r"Score (\d+) points? in (.+)", page.locator(":focus").get_attribute("aria-label")
        )
        if number == 5:
            key("Enter")
            assert key("u")[0].startswith("Undone.")
            key("ArrowDown")
            key("ArrowRight")
        mine, computers = key("Enter")
        assert mine.startswith(f"You scored {offer[1]} in {offer[2]}.")
        assert re.match(r"Gizmo ended on( \d){5}\. Gizmo scored \d+ in ", computers)
        assert computers.endswith("Your turn.") == (number < 12)
        expect(page.locator("#roll" if number < 12 else "#rematch")).to_be_focused()
    assert "Gizmo wins!" in computers
    key("?")
    expect(page.get_by_role("group", name="Keys")).to_be_focused()
    key("Escape")
    expect(page.locator("#rematch")).to_be_focused()


def test_shortcuts_leave_typing_alone(visit):
    page = visit("?players=human&pace=instant")
    page.keyboard.press("r")
    before = board(page)
    open_dialog(page, "new-game").get_by_label("Your name").press_sequentially("ruth 123?")
    expect(page.get_by_label("Your name")).to_have_value("ruth 123?")
    assert board(page) == before


def test_the_language_follows_the_browser_until_it_is_set(visit):
    page = visit("?players=human&pace=instant", locale="de-CH")
    expect(page.locator("#card")).to_contain_text("Dreierpasch")
    page.click("#roll")
    before = board(page)
    open_dialog(page, "settings").get_by_label("Sprache").select_option("sv")
    expect(page.locator("#card")).to_contain_text("Kåk")
    reload(visit, page)
    assert (page.get_attribute("html", "lang"), board(page)) == ("sv", before)
    open_position(page, f"{EMPTY}/11666/2")
    page.click("[data-action=UnfoldMoves]")
    best = page.locator("[data-move]").first
    expect(best).to_contain_text("265,1")
    assert best.get_attribute("data-expected").startswith("265.1")


def test_the_theme_follows_the_system_until_it_is_set_and_motion_can_be_reduced(visit):
    page = visit(color_scheme="dark", reduced_motion="reduce")
    expect(page.locator("#card")).to_have_css("background-color", "rgb(34, 42, 39)")
    page.click("#roll")
    assert page.evaluate("document.getAnimations().length") == 0
    open_dialog(page, "settings").get_by_label("Theme").select_option("light")
    expect(page.locator("#card")).to_have_css("background-color", "rgb(255, 253, 246)")


def test_forced_colours_and_200_percent_zoom_keep_the_game_playable(visit):
    page = visit("?pace=instant&seed=zoom", (683, 328), forced_colors="active", painted=True)
    page.click("#roll")
    page.click('[data-die="0"]')
    assert page.evaluate("app.scrollWidth") == 683
    expect(page.locator('[data-die="0"] .tag')).to_be_visible()
    assert pips_seen(page) == [int(face) for face, _held in dice(page)]
    cell(page, "chance").click()
    expect(open_dialog(page, "new-game").get_by_text("Start game")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_dice_can_be_read_under_whatever_recolours_the_page(visit, theme):
    page = visit(
        f"?theme={theme}&pace=instant#position={EMPTY}/23456/2", bypass_csp=True, painted=True
    )
    page.click('[data-die="1"]')
    assert pips_seen(page) == [2, 3, 4, 5, 6]
    page.add_script_tag(path=ROOT / "node_modules/darkreader/darkreader.js")
    page.evaluate("DarkReader.enable()")
    expect(page.locator(".cube svg").first).not_to_have_css("color", "rgb(30, 27, 20)")
    assert pips_seen(page) == [2, 3, 4, 5, 6], "Dark Reader"
    page.evaluate("DarkReader.disable()")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert pips_seen(page, contrast=7) == [2, 3, 4, 5, 6], "Chrome's own dark mode"
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    page.add_style_tag(content="* { background: #000 !important; color: #ff0 !important }")
    assert pips_seen(page) == [2, 3, 4, 5, 6], "a reader's style sheet"


def test_sound_waits_for_a_gesture_and_a_mute_is_remembered(visit):
    page = visit("?players=optimal,human&pace=fast", script=COUNT_TONES)
    turn(page)
    assert page.evaluate("tones") == 0
    page.wait_for_timeout(REACTION_MS)  # Roll has only just become the player's.
    page.click("#roll")
    page.wait_for_function("() => tones > 0")
    turn(page)
    open_dialog(page, "settings").get_by_label("Sound").uncheck()
    reload(visit, page)
    page.click('[data-die="0"]')
    page.click("#roll")
    expect(page.locator("#rolls-left")).to_have_text("1 roll left")
    assert page.evaluate("tones") == 0


def test_an_embedded_game_is_silent(visit):
    # Tall enough for the whole frame: a dialog in it cannot scroll the page around it.
    page = visit("embed.html", (900, 1400), script=COUNT_TONES, state=None)
    frame = page.wait_for_selector("iframe").content_frame()
    visit.wait(frame)
    frame.click("#roll")
    frame.click('[data-die="0"]')
    assert frame.evaluate("tones") == 0
    expect(open_dialog(frame, "settings").get_by_label("Sound")).not_to_be_checked()


def test_the_arrow_keys_lead_through_the_boxes_names_and_enter_explains_one(visit):
    page = visit("?pace=instant")
    page.focus("#daily")
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#notices")).to_contain_text("Four dice with the same number.")


def test_a_name_can_be_typed_with_an_input_method_while_the_page_redraws(visit):
    page = visit("?pace=instant")
    field = open_dialog(page, "new-game").get_by_label("Your name")
    field.focus()
    field.evaluate("""field => new MutationObserver(() => (window.touched = true))
      .observe(field, { attributes: true })""")
    devtools = page.context.new_cdp_session(page)
    for text in ("s", "さ", "さく", "さくら"):
        devtools.send(
            "Input.imeSetComposition",
            {"text": text, "selectionStart": len(text), "selectionEnd": len(text)},
        )
    # Android's keyboards lose their word if the field is written to in the middle of it.
    assert not page.evaluate("window.touched")
    devtools.send("Input.insertText", {"text": "桜"})
    # As Safari reports the Enter that has ended the composing.
    devtools.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    expect(field).to_have_value("桜")
    press(page, "Start game")
    expect(page.locator(".chip .name").first).to_have_text("桜")

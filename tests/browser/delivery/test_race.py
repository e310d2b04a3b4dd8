"""A race by link, between two browsers."""

import base64

from playwright.sync_api import expect

from tests.browser.player import cell, open_dialog, play, press, reload, total
from tests.browser.test_layout import faults
from tools.paths import NODE_MODULES

SIZES = [(844, 390), (1366, 657), (360, 640), (390, 664)]
SCAN = """async (address) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height).data;
}"""


def scan(page):
    page.add_script_tag(path=NODE_MODULES / "jsqr/dist/jsQR.js")
    picture = base64.b64encode(page.screenshot()).decode()
    return page.evaluate(SCAN, f"data:image/png;base64,{picture}")


def test_a_race_goes_out_by_qr_code_and_comes_back_by_clipboard(visit):
    camera = {"device_scale_factor": 2, "bypass_csp": True, "painted": True}
    ann = visit("?pace=instant", color_scheme="dark", **camera)
    open_dialog(ann, "new-game")
    press(ann, "Play a friend")
    ann.get_by_label("Your name").fill("Annika")
    invitation = scan(ann)
    press(ann, "Start game")
    [score] = play(ann)
    press(ann, "Send your score")
    link = ann.locator("[data-link]").get_attribute("data-link")

    clipboard = ["clipboard-read", "clipboard-write"]
    bo = visit("?pace=instant#" + invitation.partition("#")[2], permissions=clipboard, **camera)
    assert faults(bo, SIZES) == {}
    bo.evaluate("link => { location.hash = link }", link.partition("#")[2])
    expect(bo.locator(".who")).to_have_text(["You", "Annika"])
    bo.click("#roll")
    cell(bo, "chance").click()
    expect(bo.locator('[data-seat="1"][data-status=filled]')).to_have_count(1)
    assert faults(bo, SIZES) == {}
    scores = play(bo)
    # This row comes late and moves the others. At the instant pace, nothing guards against that.
    expect(bo.locator(".way", has_text="Unlocked")).to_be_visible()
    bo.locator(".way", has_text="Next game").click()
    bo.get_by_label("Your name").fill("Bo")
    press(bo, "Copy")
    expect(bo.locator("#dialog-done")).to_have_text("Copied.")
    message = bo.evaluate("navigator.clipboard.readText()")
    assert message == "Play Yahtzee with me! We get the same dice.\n" + scan(bo)

    ann.evaluate("link => { location.hash = link }", message.partition("#")[2])
    expect(ann.locator("dialog .score-table .about b")).to_have_count(2)
    reload(visit, ann)
    assert [total(ann, seat=1), total(ann)] == scores == [scores[0], score]
    open_dialog(ann, "friends").get_by_text("Earlier games").click()
    expect(ann.locator(".series details li")).to_be_visible()


def test_an_iphones_home_screen_app_says_that_safari_has_games_of_its_own(visit):
    history = open_dialog(visit("?pace=instant", script="navigator.standalone = true"), "history")
    expect(history).to_contain_text("Save a backup in Safari")

"""A race by link, between two browsers."""

import base64

from playwright.sync_api import expect

from tests.browser.player import cell, open_dialog, play, press, reload, total
from tests.browser.test_layout import faults
from tools.paths import NODE_MODULES

SCAN = """async (address) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height).data;
}"""


def test_a_race_goes_by_clipboard_and_comes_back_by_qr_code(visit, host):
    ann = visit("?pace=instant", permissions=["clipboard-read", "clipboard-write"])
    open_dialog(ann, "new-game")
    press(ann, "Play a friend")
    ann.get_by_label("Your name").fill("Annika")
    press(ann, "Start game")
    [score] = play(ann)
    press(ann, "Send to a friend")
    expect(ann.locator("#dialog-done")).to_have_text("Copied.")
    link = ann.evaluate("navigator.clipboard.readText()")

    host.spoil("files/*.xz", "held")
    address = f"{host.address}?pace=instant#{link.partition('#')[2]}"
    bo = visit(
        address, state="loading", color_scheme="dark", device_scale_factor=2, bypass_csp=True
    )
    expect(bo.locator(".who b")).to_have_text(["You", "Annika"])
    bo.click("#roll")
    host.mend()
    visit.wait(bo)
    cell(bo, "chance").click()
    expect(bo.locator('[data-seat="1"][data-status=filled]')).to_have_count(1)
    assert faults(bo, [(844, 390), (1366, 657), (360, 640), (390, 664)]) == {}
    scores = play(bo)
    press(bo, "Next game")
    expect(bo.locator("#status")).to_contain_text("send it")
    play(bo)
    press(bo, "Send to Annika")
    bo.get_by_label("Your name").fill("Bo")
    press(bo, "QR code")
    bo.add_script_tag(path=NODE_MODULES / "jsqr/dist/jsQR.js")
    picture = base64.b64encode(bo.screenshot()).decode()
    scanned = bo.evaluate(SCAN, f"data:image/png;base64,{picture}")

    ann.evaluate("link => { location.hash = link }", scanned.partition("#")[2])
    expect(ann.locator(".tiles dt")).to_have_text(["Annika", "Bo"])
    reload(visit, ann)
    assert [total(ann, seat=1), total(ann)] == scores == [scores[0], score]
    expect(open_dialog(ann, "friends").locator(".series details li")).to_have_count(1)

"""Pyodide's wasm-gc modules are kept from iOS, in the page and in the snapshot's worker."""

import pytest

from tests.browser.delivery.steps import KEPT_OFFLINE, run
from tests.browser.player import IN_THE_MENU, close_dialog, open_dialog, play, press
from tests.support import EMPTY

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"
# Notes each of the two modules that is compiled, by a name that it exports.
WATCH = """
  window.compiled = [];
  const note = (bytes) => {
    const text = bytes.length < 1000 ? new TextDecoder().decode(bytes) : "";
    compiled.push(...(text.match(/trampoline_call|Jsv_GetError/) ?? []));
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => (note(bytes), new Module(bytes)),
  });
"""


def device(visit, agent, touch_points):
    context = visit.new_context(user_agent=agent, service_workers="allow")
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    context.add_init_script(WATCH + touch)
    return context


@pytest.mark.parametrize(
    ("agent", "touch_points", "modules"),
    [(IPHONE, 0, []), (MAC, 0, ["Jsv_GetError", "trampoline_call"])],
    ids=["iPhone", "Mac"],
)
def test_only_ios_does_without(visit, agent, touch_points, modules):
    page = visit(context=device(visit, agent, touch_points))
    assert sorted(page.evaluate("compiled")) == modules


def test_an_ipad_plays_from_a_snapshot_made_by_a_worker_that_takes_it_for_a_mac(visit, host):
    """A snapshot that was made with the trampoline crashes without it."""
    page = visit(f"{host.address}?pace=instant", context=device(visit, MAC, 5))
    run(page, KEPT_OFFLINE, "snapshot-without-gc")
    page.reload()
    visit.wait(page)
    play(page, 2)
    assert (page.locator("[data-status=filled]").count(), page.evaluate("compiled")) == (4, [])


def test_no_die_turns_more_than_half_way_round_between_two_keyframes(visit):
    """Safari would run such a throw on the page's thread, where Python stalls it."""
    page = visit("?players=human")
    turns = page.evaluate("""() => {
      Math.random = () => 1; // The longest spin; and four alike make the last die's throw longer.
      yahtzee.throwDice([6, 6, 6, 6, 6], () => {});
      return [...document.querySelectorAll(".toss")].flatMap((toss) => {
        const frames = toss.getAnimations()[0].effect.getKeyframes();
        const angles = frames.map(({ transform }) => +transform.match(/([-.\\de]+)deg/)[1]);
        return angles.slice(1).map((angle, at) => Math.abs(angle - angles[at]));
      });
    }""")
    assert 90 < max(turns) < 180


def test_copy_and_share_are_called_inside_the_click(visit):
    """Some in-app browsers refuse them a task later."""
    spy = """
      window.calls = [];
      const note = (name) => async () => void calls.push([name, window.event?.type]);
      if (navigator.clipboard) navigator.clipboard.writeText = note("copy");
      Object.assign(navigator, { share: note("share"), canShare: () => true });
    """
    page = visit(f"?pace=instant#position={EMPTY}/12345/0", script=spy)
    press(page, "Details")
    press(page, "Copy a link to this position")
    close_dialog(page)
    play(page)
    page.click("#share")
    press(page, "Send the picture")
    for action in ("Copy", "Send"):
        page.locator(f"[data-action={action}]").first.click()
    assert page.evaluate("calls") == [[name, "click"] for name in ("copy", "share") * 2]


def test_taps_are_heard_buttons_look_pressed_and_no_field_makes_the_page_zoom(visit):
    """Safari needs listeners on the document for the first two, and zooms on text under 16 px."""
    page = visit("?pace=instant")
    devtools = page.context.new_cdp_session(page)
    document = devtools.send("Runtime.evaluate", {"expression": "document"})["result"]["objectId"]
    listeners = devtools.send("DOMDebugger.getEventListeners", {"objectId": document})["listeners"]
    assert "click" in {each["type"] for each in listeners}
    assert ("touchstart", True) in [(each["type"], each["passive"]) for each in listeners]
    sizes, script = {}, "all => all.map(f => [f.tagName, parseFloat(getComputedStyle(f).fontSize)])"
    for screen in IN_THE_MENU:
        fields = open_dialog(page, screen).locator("textarea, select, [type=text]")
        sizes |= {(screen, tag, size): size for tag, size in fields.evaluate_all(script)}
    assert {tag for _screen, tag, _size in sizes} == {"TEXTAREA", "SELECT", "INPUT"}
    assert [field for field, size in sizes.items() if size < 16] == []

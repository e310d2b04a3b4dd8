"""The throw and the other movements, as the browser runs them."""

import re
import struct

from playwright.sync_api import expect

from game.engine.dice import seed_opening_with
from tests.browser.player import DESKTOP, downloaded, offers, open_position, pips_seen, play, turn
from tests.support import EMPTY

# Rolls, and holds the dice at the start of their flight. Gives each flight's length, by place.
FREEZE = """() => {
  roll.click();
  window.flights = document.getAnimations();
  for (const flight of flights) flight.pause();
  return [...document.querySelectorAll(".toss")].map(
    (toss) => toss.getAnimations()[0]?.effect.getTiming().duration ?? 0,
  );
}"""
# The least angle, in degrees, by which the first die turns in a 60th of a second before it is down.
SLOWEST_SPIN = """() => {
  const toss = document.querySelector(".toss");
  const [flight] = toss.getAnimations();
  const axes = (time) => {
    flight.currentTime = time;
    const m = new DOMMatrix(getComputedStyle(toss).transform);
    const rows = [[m.m11, m.m21, m.m31], [m.m12, m.m22, m.m32], [m.m13, m.m23, m.m33]];
    return rows.flatMap((row) => row.map((value) => value / Math.hypot(...row)));
  };
  const angles = [];
  for (let time = 0; time < 0.86 * flight.effect.getTiming().duration; time += 10) {
    const [now, next] = [axes(time), axes(time + 1000 / 60)];
    const trace = now.reduce((sum, value, place) => sum + value * next[place], 0);
    angles.push((Math.acos((trace - 1) / 2) * 180) / Math.PI);
  }
  return Math.min(...angles);
}"""
NOTE_PROPERTIES = """() => {
  window.animated = new Set();
  (function look() {
    const frames = document.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
    for (const name of frames.flatMap(Object.keys)) animated.add(name);
    requestAnimationFrame(look);
  })();
}"""


def test_cubes_spin_until_they_land_in_turn_and_a_tap_brings_them_down(visit):
    page = visit(f"?players=human&seed={seed_opening_with((1, 6, 2, 5, 3))}", painted=True)
    lengths = page.evaluate(FREEZE)
    assert (len(set(lengths)), max(lengths) < 1000) == (5, True)
    assert page.evaluate(SLOWEST_SPIN) > 15
    expect(page.locator("#rolls-left")).to_have_text("2 rolls left")
    assert (page.get_attribute("html", "data-turn"), offers(page)) == ("busy", {})
    page.mouse.click(200, 200)
    assert (turn(page), len(offers(page))) == ("0", 13)
    assert page.evaluate("flights.every((flight) => flight.playState === 'finished')")
    assert pips_seen(page) == [1, 6, 2, 5, 3]


def test_the_last_die_takes_longer_when_four_match_whatever_it_will_show(visit):
    page = visit()
    found = {}
    for faces in ((4, 4, 4, 4, 4), (2, 4, 4, 4, 4), (4, 4, 4, 2, 4)):
        script = "faces => yahtzee.throwDice(faces, () => {})"
        found[faces] = page.evaluate(script, faces)
    five, four, three = found.values()
    assert five == four
    assert (five[:4], three[4] + 200 < five[4] < 1000) == (three[:4], True)


def test_a_held_die_slides_into_the_rack_and_is_not_thrown(visit):
    page = visit(f"#position={EMPTY}/12345/2", DESKTOP)
    die = page.locator('[data-die="1"]')
    place, lying = die.bounding_box(), die.locator(".body").bounding_box()
    die.click()
    page.wait_for_function("() => !document.getAnimations().length")
    assert die.locator(".body").bounding_box()["y"] > lying["y"] + 0.6 * lying["height"] > 0
    assert (die.bounding_box(), lying["width"] > 90) == (place, True)
    assert [length > 0 for length in page.evaluate(FREEZE)] == [True, False, True, True, True]


def test_all_that_moves_is_transform_and_opacity(visit):
    page = visit(f"?seed={seed_opening_with((4,) * 5)}&pace=fast")
    page.evaluate(NOTE_PROPERTIES)
    page.click("#roll")
    expect(page.locator(".burst")).to_be_visible()
    page.click('[data-die="0"]')
    expect(page.locator(".burst")).to_have_count(0)
    open_position(page, "3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0")
    page.wait_for_timeout(500)
    page.click("[data-box=sixes]")
    expect(page.locator(".ribbon")).to_be_visible()
    open_position(page, "3,6,9,12,15,18,22,24,25,30,40,50,-/66612/0")
    page.wait_for_timeout(500)
    page.click("[data-box=chance]")
    expect(page.locator(".confetti")).to_be_attached()
    page.click("#menu")
    page.wait_for_function("() => !document.getAnimations().length")
    timing = {"offset", "computedOffset", "easing", "composite"}
    moved = set(page.evaluate("[...animated]")) - timing
    assert (
        {"transform", "opacity"}
        <= moved
        <= {"transform", "translate", "rotate", "scale", "opacity"}
    )


def test_the_result_is_saved_as_a_picture(visit):
    page = visit("?pace=instant")
    play(page)
    page.click("#share")
    expect(page.get_by_role("img", name=re.compile(r"Gizmo wins! \d+"))).to_be_visible()
    png = downloaded(page, "Save the picture").read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1080, 1080))
    assert len(png) > 30_000  # An empty one has a tenth of that.

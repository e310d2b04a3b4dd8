"""The game in the engines named by YAHTZEE_ENGINES: `firefox`, `webkit` or both."""

import os
import time
from contextlib import ExitStack

import pytest

from game.engine.dice import seed_opening_with
from tests.browser.delivery.engines import ENGINES
from tests.browser.delivery.framing import SANDBOX, frame_for, outer_page
from tests.browser.delivery.steps import KEPT_OFFLINE, PLAY, STARTED, WAIT

GAME = "?players=human,optimal&seed=engines&pace=instant"
PROGRESS = """() => [
  document.documentElement.dataset.turn,
  document.querySelectorAll("#app [data-status=filled]").length,
]"""
BACK_AND_LINK = f"""async () => {{ {WAIT}
  document.getElementById("menu").click();
  await until(() => document.querySelector("dialog[open]"));
  history.back();
  await until(() => !document.querySelector("dialog[open]"));
  location.hash = "position=3,6,9,12,15,18,22,0,25,30,40,0,-/12345/0";
  await until(() => root.dataset.position);
  document.querySelector("[data-status=offered]").click();
  return root.dataset.turn;
}}"""
THROW = f"""async () => {{ {WAIT}
  const offers = () => document.querySelectorAll("[data-status=offered]").length;
  document.getElementById("roll").click();
  const tossed = [...document.querySelectorAll(".toss")].flatMap((toss) => toss.getAnimations());
  const inTheAir = offers();
  await until(() => root.dataset.turn === "0" && offers());
  document.styleSheets[0].insertRule(".cube svg {{ pointer-events: auto }}");
  const faces = [...document.querySelectorAll("[data-die]")].map((die) => {{
    const {{ x, y, width, height }} = die.querySelector(".body").getBoundingClientRect();
    const side = document.elementFromPoint(x + width / 2, y + height / 2).closest("svg");
    return [...die.querySelectorAll("svg")].indexOf(side) + 1;
  }});
  return [tossed.length, inTheAir, offers(), faces];
}}"""


@pytest.fixture(params=os.environ.get("YAHTZEE_ENGINES", "").split())
def engine(request, tmp_path):
    with ExitStack() as stack:
        yield ENGINES[request.param](stack, tmp_path)


def start(engine, address):
    engine.open("about:blank")
    engine.open(address)
    assert engine.run(STARTED) == "ready"


def test_a_whole_game_with_a_reload_and_an_offline_start(engine, host):
    host.spoil("sw.js", "slow_to_start")
    start(engine, host.address + GAME)
    totals = engine.run(PLAY, 4)
    # The page is left after the worker's script has come, and before the browser has answered.
    assert host.struck.wait(30)
    host.mend()
    time.sleep(0.7)
    start(engine, host.address + GAME)
    assert engine.run(KEPT_OFFLINE)
    assert engine.run(PLAY, 0) == totals
    totals = engine.run(PLAY, 4)

    host.spoil("*", "unreachable")
    # An address that the browser's own cache has never seen: only the worker can answer.
    start(engine, f"{host.address}index.html?pace=instant")
    assert engine.run(PLAY, 0) == totals
    engine.run(PLAY)
    assert engine.run(PROGRESS) == ["over", 26]


def test_back_closes_a_dialog_and_a_new_fragment_is_followed(engine, site):
    start(engine, site + GAME)
    assert engine.run(BACK_AND_LINK) == "over"


def test_a_sandboxed_frame_and_the_one_file_game(engine, site, site_folder):
    with outer_page(frame_for(site + GAME, SANDBOX)) as address:
        engine.open(address)
    engine.enter_frame()
    assert engine.run(STARTED) == "ready"
    totals = engine.run(PLAY, 2)
    assert engine.run(PROGRESS) == ["0", 4]

    start(engine, (site_folder / "yahtzee.html").as_uri() + GAME)
    assert engine.run(PLAY, 2) == totals


def test_thrown_dice_land_on_their_faces_before_the_card_makes_its_offers(engine, site):
    start(engine, f"{site}?players=human&seed={seed_opening_with((1, 2, 3, 4, 5))}")
    assert engine.run(THROW) == [5, 0, 13, [1, 2, 3, 4, 5]]

"""The game in another site's frame."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.framing import SANDBOX, frame_for, outer_page
from tests.browser.delivery.steps import PLAY, STARTED, run

GAME = "?players=human,optimal&seed=frame&pace=instant"
NOT_KEPT = re.compile("won.t be kept")
# What a browser does when site data is blocked.
BLOCK_SITE_DATA = """
  const deny = () => { throw new DOMException("Access is denied", "SecurityError") };
  Object.defineProperty(window, "localStorage", { get: deny });
  Object.defineProperty(window, "sessionStorage", { get: deny });
  Object.defineProperty(window, "caches", { get: deny });
  IDBFactory.prototype.open = deny;
"""


def open_framed(visit, frame, *, above=0, context=None):
    """The outer page, and the game's frame once it is ready."""
    with outer_page(frame, above) as address:
        page = visit(address, size=(800, 700), context=context, state=None)
    assert run(page.frames[1], STARTED) == "ready"
    return page, page.frames[1]


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_a_whole_game_tells_the_host_its_scores_once_and_leaves_it_alone(visit, site, attributes):
    # Playwright blocks workers with a script that throws in a sandbox.
    context = visit.new_context(service_workers="allow")
    page, game = open_framed(visit, frame_for(site + GAME, attributes), above=900, context=context)
    scores = run(game, PLAY)
    game.eval_on_selector("#undo", "undo => undo.click()")
    game.eval_on_selector("[data-status=offered]", "box => box.click()")
    assert run(game, PLAY) == scores
    game.evaluate("location.hash = 'position=3,6,9,12,15,18,22,24,25,30,40,0,-/12345/0'")
    game.wait_for_selector("[data-move]")
    game.eval_on_selector("[data-status=offered]", "box => box.click()")
    game.wait_for_selector("html[data-turn=over]")
    game.evaluate("parent.postMessage('nothing more', '*')")
    page.wait_for_function("() => heard.includes('nothing more')")
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    assert page.evaluate("heard") == [
        {"source": "yahtzee", "type": "ready"},
        {
            "source": "yahtzee",
            "type": "game-over",
            "rules": "official",
            "scores": scores,
            "winners": winners,
        },
        "nothing more",
    ]
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["own", 0]


def test_a_dialog_adds_nothing_to_the_hosts_history(visit, site):
    page, game = open_framed(visit, frame_for(site + GAME))
    before = page.evaluate("history.length")
    game.click("#menu")
    expect(game.locator("dialog")).to_be_visible()
    assert page.evaluate("history.length") == before


@pytest.mark.parametrize(
    ("attributes", "script"), [(SANDBOX, ""), ("", BLOCK_SITE_DATA)], ids=["sandbox", "blocked"]
)
def test_without_storage_it_says_once_that_games_are_not_kept(visit, site, attributes, script):
    context = visit.new_context(service_workers="allow")
    context.add_init_script(script or ";")
    _page, game = open_framed(visit, frame_for(site + GAME, attributes), context=context)
    notice = game.get_by_role("alert").filter(has_text=NOT_KEPT)
    expect(notice).to_have_count(1)
    notice.get_by_role("button").click()
    run(game, PLAY)
    assert game.locator("#app [data-status=filled]").count() == 26
    expect(notice).to_have_count(0)


def test_it_fits_the_smallest_frame(visit, site):
    _page, game = open_framed(visit, frame_for(site + GAME))
    game.click("#roll")
    outside = """parts => parts.filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    }).map((part) => part.outerHTML)"""
    assert game.eval_on_selector_all("#roll, [data-die], [data-box]", outside) == []
    assert game.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_example_page_hears_the_game(visit):
    page = visit("embed.html", size=(1000, 900), state=None)
    expect(page.locator("#news")).to_have_text("The game is ready.")


def test_the_policy_forbids_eval_inline_scripts_and_other_hosts(visit, host):
    visit.expect_error("Content Security Policy")
    visit.hosts.add(urlsplit(host.address).netloc)
    page = visit()
    refused = page.evaluate(
        """async (elsewhere) => {
          const refused = [];
          document.onsecuritypolicyviolation = (event) => refused.push(event.blockedURI);
          setTimeout("1 + 1");
          document.body.appendChild(document.createElement("script")).text = "1 + 1";
          await fetch(elsewhere).catch(() => {});
          await new Promise((resolve) => setTimeout(resolve, 200));
          return refused;
        }""",
        host.address,
    )
    assert set(refused) == {"eval", "inline", host.address}
    assert host.log == []

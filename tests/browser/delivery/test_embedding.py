"""The game in another site's frame."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game.ui.tap_rule import REACTION_MS
from tests.browser.delivery.framing import SANDBOX, frame_for, outer_page
from tests.browser.delivery.steps import STARTED, run
from tests.browser.player import board, close_dialog, open_dialog, play, press
from tools.paths import ASSETS, ROOT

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


def open_framed(visit, frame, *, above=0, script=None):
    """The outer page, and the game's frame once it is ready."""
    # Without storage, every visit is a first one. Playwright's way of blocking workers would throw.
    is_first = script or SANDBOX in frame
    context = visit.new_context(service_workers="allow") if is_first else visit.returning_context()
    with outer_page(frame, above) as address:
        page = visit(address, (800, 700), context, state=None, script=script)
    return page, started_frame(page)


def started_frame(page):
    game = page.wait_for_selector("iframe").content_frame()
    game.wait_for_selector("html[data-state]", state="attached")
    assert run(game, STARTED) == "ready"
    return game


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_a_whole_game_tells_the_host_its_scores_once_and_leaves_it_alone(visit, site, attributes):
    page, game = open_framed(visit, frame_for(site + GAME, attributes), above=900)
    scores = play(game)
    game.eval_on_selector("#undo", "undo => undo.click()")
    game.eval_on_selector("[data-status=offered]", "box => box.click()")
    assert play(game) == scores
    game.evaluate("location.hash = 'position=3,6,9,12,15,18,22,24,25,30,40,0,-/12345/0'")
    game.wait_for_selector("[data-reason]")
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


def test_with_site_data_blocked_it_says_once_that_games_are_not_kept(visit, site):
    _page, game = open_framed(visit, frame_for(site + GAME), script=BLOCK_SITE_DATA)
    close_the_notice_and_play(game)


def test_a_sandbox_says_so_too_and_offers_nothing_that_would_fail_there(visit, site):
    _page, game = open_framed(visit, frame_for(site + GAME, SANDBOX))
    close_the_notice_and_play(game)
    expect(open_dialog(game, "licences")).to_contain_text("mimalloc")
    expect(open_dialog(game, "backup").get_by_role("button", name="Save")).to_have_count(0)
    close_dialog(game)
    game.click("#menu")
    expect(game.locator("dialog a")).to_have_count(0)


def close_the_notice_and_play(game):
    notice = game.get_by_role("alert").filter(has_text=NOT_KEPT)
    expect(notice).to_have_count(1)
    notice.get_by_role("button").click()
    play(game)
    assert game.locator("#app [data-status=filled]").count() == 26
    expect(notice).to_have_count(0)


def test_it_fits_the_smallest_frame_and_a_dialog_adds_nothing_to_the_hosts_history(visit, site):
    page, game = open_framed(visit, frame_for(site + GAME))
    game.click("#roll")
    outside = """parts => parts.filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    }).map((part) => part.outerHTML)"""
    assert game.eval_on_selector_all("#roll, [data-die], [data-box]", outside) == []
    assert game.evaluate("app.scrollWidth <= innerWidth")
    before = page.evaluate("history.length")
    game.click("#menu")
    expect(game.locator("dialog")).to_be_visible()
    assert page.evaluate("history.length") == before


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


def snippet_of(page):
    return open_dialog(page, "embed").locator("textarea").input_value()


def test_a_snippet_opens_what_was_chosen_and_a_reload_resumes_what_the_frame_had(visit):
    own = visit("?rules=yatzy&pace=instant")
    play(own, 1)
    snippet, another = snippet_of(own), snippet_of(own)
    with outer_page(snippet) as address, outer_page(another) as elsewhere:
        page = visit(address, (800, 800), own.context, state=None)
        game = started_frame(page)
        expect(game.locator("[data-status=open]")).to_have_count(26)
        open_dialog(game, "new-game").get_by_text("Solo").click()
        press(game, "Start game")
        game.wait_for_timeout(REACTION_MS)
        game.click("#roll")
        expect(game.locator("[data-status=offered]")).to_have_count(13)
        begun_inside = board(game)
        page.reload()
        assert board(started_frame(page)) == begun_inside
        visit.hosts.add(urlsplit(elsewhere).netloc)
        page.goto(elsewhere)
        expect(started_frame(page).locator("[data-status=open]")).to_have_count(26)


def documented_snippet(site):
    text = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    snippet = re.search(r"<iframe.*?</iframe>", text, re.DOTALL)[0]
    return snippet.replace("https://you.github.io/yahtzee/", site)


def example_snippet(site):
    text = (ASSETS / "site/embed.html").read_text(encoding="utf-8")
    return re.search(r"<iframe.*?</iframe>", text, re.DOTALL)[0].replace('"./', f'"{site}')


@pytest.mark.parametrize("snippet", [documented_snippet, example_snippet])
def test_copy_works_in_the_snippets_that_we_publish(visit, site, snippet):
    frame = snippet(site).replace("<iframe", '<iframe style="height: 660px; width: 390px"')
    page, game = open_framed(visit, frame)
    page.context.grant_permissions(["clipboard-write"])
    open_dialog(game, "embed").get_by_role("button", name="Copy").click()
    expect(game.locator("#dialog-done")).to_have_text("Copied.")


def test_a_sandbox_with_the_documented_flags_saves_a_backup(visit, site):
    flags = "allow-scripts allow-same-origin allow-downloads allow-modals"
    frame = frame_for(f"{site}{GAME}&allow=downloads,modals", f'sandbox="{flags}"')
    page, game = open_framed(visit, frame)
    play(game, 1)
    open_dialog(game, "backup")
    with page.expect_download() as download:
        press(game, "Save a backup")
    assert len(json.loads(download.value.path().read_text())["games"]) == 1


def test_the_preview_follows_the_options_and_plays_without_keeping_anything(visit):
    page = visit("?pace=instant", (1280, 800))
    open_dialog(page, "embed")
    before = page.evaluate("[history.length, Object.keys(localStorage)]")
    page.get_by_label("Rules").select_option("yatzy")
    preview = page.frame_locator("dialog iframe")
    expect(preview.locator('[data-seat="0"][data-box]')).to_have_count(15)
    preview.locator("#roll").click()
    expect(preview.locator("[data-status=offered]")).to_have_count(15)
    expect(preview.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("[history.length, Object.keys(localStorage)]") == before

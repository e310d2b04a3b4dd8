"""The service worker: offline play, installing, and new releases."""

import fnmatch
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import cycle

import pytest
from playwright.sync_api import expect

from game.model.settings import LANGUAGES
from game.strategy.files import ALWAYS_KEPT
from tests.browser.delivery.steps import (
    KEPT,
    KEPT_OFFLINE,
    WAIT,
    dice,
    expect_failure,
    run,
)
from tests.browser.player import play
from tests.release import release_files
from tools.paths import ASSETS
from tools.site.builder import site_contents

TABLE = "tables/yatzy.values"
TABLE_SIZE = f"yahtzee.file('{TABLE}').then(bytes => bytes.length)"
# Gives the state in which the new worker ends up.
UPDATE = f"""async () => {{ {WAIT}
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  registration.update();
  const worker = await found.then(() => registration.installing);
  await until(() => ["activated", "redundant"].includes(worker.state));
  return worker.state;
}}"""


@pytest.fixture
def page(visit, host):
    """The game after one whole visit."""
    page = visit(f"{host.address}?pace=instant", service_workers="allow")
    run(page, KEPT_OFFLINE)
    return page


@pytest.fixture(scope="module")
def next_release():
    """The site with Yatzy's two tables changed, to something that is easy to recognise."""
    files = release_files()
    return site_contents([replace(f, content=b"new") if "yatzy" in f.name else f for f in files])


def release_of(page):
    return json.loads(page.text_content("#release"))["id"]


def forget_http_cache(page):
    """Or it would answer for whatever the service worker has failed to keep."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host, visit):
    visit.expect_error("Failed to load resource|fetching the script")
    host.spoil("*", "unreachable")
    forget_http_cache(page)


def test_visits_stay_within_their_bytes_and_a_level_without_its_data_says_so(page, host, visit):
    page.click("#menu")
    expect(page.locator("#offline")).to_have_text("Ready to play offline.")
    page.wait_for_timeout(1000)
    assert sum(transfer.size for transfer in host.log) <= 6_000_000

    forget_http_cache(page)
    host.log.clear()
    page.goto(host.address)
    visit.wait(page)
    # A return visit sends nothing, though the browser looks for a new worker when it sees fit.
    assert {transfer.path for transfer in host.log} <= {"sw.js"}

    go_offline(page, host, visit)
    page.goto(f"{host.address}?players=human,champion&rules=yatzy")
    expect(page.get_by_role("alert")).to_contain_text("(Champion) needs data")
    expect(page.locator("[data-die][data-face]")).to_have_count(0)


def test_a_drop_of_the_network_only_delays_the_offline_copy(visit, host):
    page = visit(host.address, service_workers="allow")
    page.evaluate("yahtzee.loadLateCode()")
    go_offline(page, host, visit)
    page.click("#menu")
    page.wait_for_timeout(3000)
    expect(page.locator("#offline")).to_contain_text("Getting ready")
    # And once more, in the middle of the service worker's installation.
    host.mend()
    host.spoil("files/wild.*", "missing")
    assert host.struck.wait(30)
    page.wait_for_timeout(500)
    host.mend()
    expect(page.locator("#offline")).to_have_text("Ready to play offline.", timeout=30_000)
    go_offline(page, host, visit)
    page.goto(f"{host.address}?rules=wild&pace=instant")
    visit.wait(page)
    play(page, 1)  # The computer needs the table that was missing.
    assert page.locator("[data-status=filled]").count() == 2


def test_the_usual_rule_sets_and_one_that_was_chosen_play_with_no_network(page, host, visit):
    play(page)
    run(page, KEPT, [".odds", len(ALWAYS_KEPT)])
    fetched = Counter(transfer.path for transfer in host.log if transfer.size)
    assert max(fetched.values()) == 1
    assert not [path for path in fetched if re.search("yahtzee.html|maxi|triple", path)]
    page.evaluate(f"location.hash = 'position={'-,' * 19}-/123456/2&rules=maxi'")
    run(page, KEPT, ["maxi.", 1])

    go_offline(page, host, visit)
    for rules, lang in zip(ALWAYS_KEPT, cycle(LANGUAGES)):
        options = f"rules={rules}&lang={lang}&players=human,optimal,champion&pace=instant"
        page.goto(f"{host.address}index.html?{options}")
        visit.wait(page)
        play(page, 1)
        assert page.locator("[data-status=filled]").count() == 3
    page.goto(f"{host.address}?rules=maxi&pace=instant&players=human,hard")
    visit.wait(page)
    play(page, 1)
    assert page.locator("[data-status=filled]").count() == 2
    assert page.evaluate("fetch('licenses.txt').then(response => response.ok)")


def test_starts_from_the_snapshot_draw_different_dice(visit):
    notice_snapshot = """
      const { match } = CacheStorage.prototype;
      CacheStorage.prototype.match = async function (key, options) {
        const found = await match.call(this, key, options);
        if (key === "snapshot") window.snapshot ??= found;
        return found;
      };
    """
    context, rolls = visit.returning_context(), set()
    for players in ("human", "human,human", "human,human,human"):
        page = visit(f"?players={players}", context=context, script=notice_snapshot)
        assert page.evaluate("snapshot.bodyUsed")
        page.click("#roll")
        rolls.add(str(dice(page)))
    assert len(rolls) > 1  # Three fair rolls are alike once in sixty million.


def test_a_damaged_snapshot_costs_one_retry(visit):
    page = visit()
    visit.expect_error("(?i)snapshot")
    page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put("snapshot", new Response(new Uint8Array(64)));
    }""")
    page.reload()
    with page.expect_navigation():
        expect_failure(page, "could not run").get_by_role("button").click()
    visit.wait(page)
    run(page, KEPT_OFFLINE)


def test_the_manifest_and_its_icons_are_fit_to_install(visit, host):
    host.spoil("files/*.xz", "held")
    page = visit(host.address, state="loading")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    measure = """async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }"""
    sizes = [page.evaluate(measure, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)


def test_a_new_release_waits_for_the_next_load_and_leaves_others_alone(
    page, host, visit, next_release
):
    page.evaluate("caches.open('yahtzee:/neighbour/:1').then(() => caches.open('other'))")
    page.click("#roll")
    old, rolled, old_size = release_of(page), dice(page), page.evaluate(TABLE_SIZE)
    host.contents = next_release
    forget_http_cache(page)
    host.log.clear()
    assert run(page, UPDATE) == "activated"
    assert not any(".wasm" in transfer.path for transfer in host.log)

    newer = visit(f"{host.address}?seed=other", context=page.context)
    run(newer, KEPT_OFFLINE)
    assert release_of(newer) != old
    assert newer.evaluate(TABLE_SIZE) == len(b"new")
    assert (release_of(page), dice(page)) == (old, rolled)
    path = json.loads(page.text_content("#release"))["files"][TABLE]["path"]
    forget_http_cache(page)
    assert (
        page.evaluate("path => fetch(path).then(r => r.blob()).then(b => b.size)", path) == old_size
    )

    page.close()
    newer.reload()
    run(
        newer, f"async () => {{ {WAIT} await until(async () => (await caches.keys()).length < 4) }}"
    )
    own = f"yahtzee:/project/:{release_of(newer)}"
    assert set(newer.evaluate("caches.keys()")) == {own, "yahtzee:/neighbour/:1", "other"}
    assert all(
        key.startswith("yahtzee:/project/:") for key in newer.evaluate("Object.keys(localStorage)")
    )


def test_a_new_release_is_refused_until_it_is_whole_and_then_takes_one_tap(
    page, host, visit, next_release
):
    old, old_page = release_of(page), host.contents["index.html"]
    page.evaluate("yahtzee.file('tables/yatzy.odds').then(() => true)")
    run(page, KEPT, [".odds", 2])
    [table] = fnmatch.filter(next_release, "files/yatzy.*.values")
    for fault, wrong in {
        "a file of the right size with the wrong bytes": {table: b"old"},
        "the old page": {"index.html": old_page},
        "a page that is cut short": {"index.html": next_release["index.html"][:-100]},
    }.items():
        host.contents = next_release | wrong
        assert run(page, UPDATE) == "redundant", fault
        assert old in page.evaluate("fetch('./').then(response => response.text())"), fault

    host.contents = next_release
    page.reload()
    assert release_of(page) == old
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    go_offline(page, host, visit)
    visit.wait(page)
    assert release_of(page) != old
    # What was kept stays kept, changed or not, and nothing is added.
    size = "name => yahtzee.file(`tables/${name}.odds`).then(bytes => bytes.length, () => 0)"
    sizes = [page.evaluate(size, name) for name in ("official", "yatzy", "wild")]
    assert sizes == [(ASSETS / "tables/official.odds").stat().st_size, len(b"new"), 0]
    page.wait_for_timeout(1500)
    expect(page.get_by_role("button", name="Update")).to_have_count(0)


def test_the_site_is_kept_again_after_a_neighbour_empties_every_cache(visit):
    page = visit()
    page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")
    page.reload()
    visit.wait(page)
    assert run(page, KEPT_OFFLINE)

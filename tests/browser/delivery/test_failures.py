"""Whatever goes wrong, the page says so, and a retry works once the cause is gone."""

import fnmatch
import json

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.steps import dice, expect_failure
from tests.browser.player import press
from tests.release import release_files
from tools.site.builder import site_contents
from tools.site.bytecode import game_bytecode
from tools.site.files import packed

NETWORK_ERROR = "Failed to load resource"
REFUSE_THE_INTERPRETER = """
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes.length > 1e6 ? new Uint8Array(8) : bytes);
"""


def retry(visit, page):
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    visit.wait(page)


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("*.wasm.xz", "missing"),
        ("*.wasm.xz", "cut"),
        ("files/runtime.*", "short"),
        ("files/runtime.*", "unreachable"),
        ("files/library.*", "cut"),
        ("files/library.*", "garbled"),
        ("files/game.*", "missing"),
        ("files/unpacker.*", "garbled"),
    ],
)
def test_a_bad_download_is_named(visit, host, pattern, fault):
    visit.expect_error(NETWORK_ERROR)
    host.spoil(pattern, fault)
    page = visit(host.address, state="error")
    expect(expect_failure(page, "could not be downloaded")).to_contain_text(pattern.strip("*"))


@pytest.mark.parametrize("fault", ["short", "garbled"])
def test_a_retry_gets_past_a_bad_copy_in_the_browsers_cache(visit, host, fault):
    host.spoil("files/runtime.*", fault)
    page = visit(host.address, state="error")
    host.mend()
    retry(visit, page)
    expect(page.locator("#failure")).to_be_hidden()


def test_a_stalled_download_is_named_and_goes_on_by_itself_from_where_it_was(visit, host):
    context = visit.new_context()
    context.clock.install()
    host.spoil("*.wasm.xz", "stalled")
    page = visit(host.address, context=context, state="loading")
    page.click("#roll")
    rolled = dice(page)
    assert host.struck.wait(30)
    context.clock.fast_forward(600_000)  # As when a phone sleeps, which is no stall.
    context.clock.run_for(1000)
    # Nor is a line that is busy for the service worker or another tab.
    for _ in range(3):
        page.evaluate("new BroadcastChannel('yahtzee:line').postMessage('moved')")
        page.wait_for_timeout(100)
        context.clock.run_for(8000)
    assert page.get_attribute("html", "data-state") == "loading"
    while page.get_attribute("html", "data-state") == "loading":
        context.clock.run_for(1000)
    expect_failure(page, "stalled")
    host.mend()
    host.log.clear()
    context.clock.run_for(5000)
    page.wait_for_selector("html[data-state=ready]")
    assert (dice(page), page.locator("#failure").is_hidden()) == (rolled, True)
    [interpreter] = fnmatch.filter(host.contents, "*.wasm.xz")
    sent_again = sum(transfer.size for transfer in host.log if transfer.path == interpreter)
    assert 0 < sent_again < 0.6 * len(host.contents[interpreter])


def test_an_exception_at_start_is_shown(visit, host):
    archive = game_bytecode({"game/__init__.py": "raise RuntimeError('no dice in the cup')"})
    broken = packed("game.zip", archive)
    host.contents = site_contents([broken if f.name == broken.name else f for f in release_files()])
    visit.expect_error("no dice in the cup")
    page = visit(host.address, state="error")
    alert = expect_failure(page, "RuntimeError: no dice in the cup")
    expect(alert.get_by_role("button")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete globalThis.WebAssembly", "needs WebAssembly"),
        (REFUSE_THE_INTERPRETER, "Update it"),
    ],
    ids=["no WebAssembly", "old WebAssembly"],
)
def test_a_browser_that_cannot_run_python_is_told_so_without_a_retry(visit, script, words):
    context = visit.new_context()
    context.add_init_script(script)
    alert = expect_failure(visit(context=context, state="error"), words)
    expect(alert.get_by_role("button")).to_have_count(0)


def test_without_javascript_the_page_says_what_it_needs(visit):
    page = visit(java_script_enabled=False, state=None)
    assert "needs JavaScript" in page.get_by_role("alert").inner_text()
    assert page.get_by_role("alert").is_visible()
    assert page.locator("#loading").is_hidden()


def test_a_file_that_failed_can_be_asked_for_again(visit, host):
    visit.expect_error(NETWORK_ERROR)
    host.spoil("files/yatzy.*", "cut")
    page = visit(host.address)
    ask = "name => yahtzee.file(name).then(bytes => bytes.length, error => error.message)"
    assert "files/yatzy." in page.evaluate(ask, "tables/yatzy.values")
    assert "no such file" in page.evaluate(ask, "tables/chess.values")
    host.mend()
    listed = json.loads(page.text_content("#release"))["files"]["tables/yatzy.values"]
    assert page.evaluate(ask, "tables/yatzy.values") == len(host.contents[listed["path"]])


def test_try_again_goes_on_at_once_with_what_has_arrived(visit, host):
    visit.expect_error(NETWORK_ERROR)
    context = visit.new_context()
    context.clock.install()
    host.spoil("files/game.*", "unreachable")
    page = visit(host.address, context=context, state="error")
    context.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    host.mend()
    host.log.clear()
    press(page, "Try again")
    expect(page.locator("#failure")).to_be_hidden()
    context.clock.resume()
    page.wait_for_selector("html[data-state=ready]")
    assert not any(".wasm" in transfer.path for transfer in host.log)


def test_a_download_from_a_host_without_ranges_starts_again_and_is_unpacked_afresh(visit, host):
    visit.expect_error(NETWORK_ERROR)
    host.has_ranges = False
    host.spoil("*.wasm.xz", "cut_once")
    visit(host.address)
    assert sum(".wasm" in transfer.path for transfer in host.log) == 2


def test_a_host_that_leaves_off_the_slash_is_named_as_the_cause(visit, host):
    visit.expect_error(NETWORK_ERROR + "|manifest")
    host.spoil("/project", "page_instead")
    page = visit(host.address.rstrip("/") + "?rules=yatzy", state="error")
    with page.expect_navigation():
        expect_failure(page, "no slash at its end").get_by_role("link").click()
    visit.wait(page)
    assert page.url == host.address + "?rules=yatzy"


def test_a_page_that_is_cut_short_says_so(visit, host):
    host.spoil("index.html", "short")
    expect_failure(visit(host.address + "?lang=sv", state="error"), "kom inte fram hel")

"""What the page's benchmarks share: the built site, a browser, a slow phone, and a report line."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.harness.browsers import chromium_options
from tools.harness.host import Host
from tools.harness.storage import FILL_STORAGE
from tools.site.builder import fetched_files, site_contents

SLOW_CPU = 4
# A browser is busy with itself for a moment after it opens.
BROWSER_START_MS = 1000
PROBES = Path(__file__).with_name("probes.js")


@cache
def built_site() -> dict[str, bytes]:
    """The site as the sources now stand."""
    return site_contents(fetched_files())


@contextmanager
def phone(playwright: Playwright, profile: str, *, slow: bool = False) -> Iterator[Page]:
    """A blank page in a newly started browser, with `probes.js` in every document."""
    with playwright.chromium.launch_persistent_context(
        profile, viewport={"width": 390, "height": 664}, **chromium_options(playwright)
    ) as context:
        context.add_init_script(path=PROBES)
        context.set_default_timeout(120_000)
        page = context.pages[0]
        page.wait_for_timeout(BROWSER_START_MS)
        if slow:
            slow_down(page)
        yield page


def slow_down(page: Page) -> None:
    """Make the page's CPU `SLOW_CPU` times slower."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})


@contextmanager
def first_visit(options: str, storage: object = None) -> Iterator[Page]:
    """The page loading at `options` (query or fragment), in a browser that holds `storage`."""
    with (
        Host(built_site()).running() as address,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        phone(playwright, profile) as page,
    ):
        if storage:
            page.goto(address + "licenses.txt")
            page.evaluate(FILL_STORAGE, storage)
        page.goto(address + options)
        yield page


@contextmanager
def open_game(options: str = "", storage: object = None) -> Iterator[Page]:
    """The same, ready and done with its downloads."""
    with first_visit(options, storage) as page:
        page.evaluate("probes.ready")
        settle(page)
        yield page


def settle(page: Page) -> None:
    """Wait until the service worker has the whole site."""
    page.evaluate("probes.cached()")


def tap(page: Page, selector: str) -> float:
    """Click as a person does. Returns the milliseconds from the event to the next painted frame."""
    return tap_until(page, selector, "html")


def tap_until(page: Page, selector: str, outcome: str) -> float:
    """Like `tap`, to the first painted frame in which something matches `outcome`."""
    target = page.locator(selector).first
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    assert box, f"{selector} is not on screen"
    page.evaluate("outcome => probes.watchTap(outcome)", outcome)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(page.evaluate("probes.tapped"))


def percentile(values: Sequence[float], rank: int) -> float:
    """The value below which `rank` percent of `values` lie."""
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def report(name: str, value: float, unit: str = "", *, at_most: float | None = None) -> bool:
    """Print a figure beside its target, if it has one. False if the target is missed."""
    met = at_most is None or value <= at_most
    target = "" if at_most is None else f"at most {at_most:g}: {'met' if met else 'MISSED'}"
    digits = 0 if abs(value) >= 100 or value == round(value) else 1 if abs(value) >= 10 else 2
    print(f"{name:<58}{value:>9,.{digits}f} {unit:<4}{target}".rstrip(), flush=True)
    return met

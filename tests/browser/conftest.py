"""Browser tests run on the built site. `visit` opens it, and watches for what must never happen."""

import re
from functools import cache, partial
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from launcher.server import SiteHandler
from tests.browser.returning import PER_PAGE, ReturningProfile, emulate
from tests.release import release_contents
from tools.harness.browsers import chromium_options
from tools.harness.serving import serving
from tools.site.builder import write_site

# Only a limit on how long a broken test hangs: no test depends on speed.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS / 2)

# A first visit lasts seconds, which is too short for optimising the interpreter to pay.
NO_OPTIMISING = "--js-flags=--liftoff-only --single-threaded"
# Chromium would prepare these parts of every window, though no test uses them.
UNUSED_WINDOW_PARTS = """
    InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup
    WebUIOmniboxPopup WebUIReloadButton
"""
# Chromium reads only the last list of disabled features, so Playwright's own has to be repeated.
DISABLED_BY_PLAYWRIGHT = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""
NO_PAINT = """
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("body { opacity: 0 }");
"""


def launch(playwright, *flags):
    options = chromium_options(playwright, prefer_shell=True)
    disabled = ",".join((UNUSED_WINDOW_PARTS + DISABLED_BY_PLAYWRIGHT).split())
    options["args"] += [f"--disable-features={disabled}", *flags]
    return playwright.chromium.launch(**options)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The built site. Each worker has its own copy; the slow steps are cached between them."""
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, release_contents())
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, ending in a slash."""
    with serving(partial(SiteHandler, directory=site_folder)) as address:
        yield address


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    """The browser for first visits."""
    with launch(playwright, NO_OPTIMISING) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def returning(playwright, site):
    """Gives the `ReturningProfile`, which is made when it is first wanted."""
    with launch(playwright) as chromium:
        yield cache(lambda: ReturningProfile(chromium, site))


class Visitor:
    """Opens pages, and collects their errors and any request that leaves this machine's site."""

    def __init__(self, browser, site, returning):
        self.browser, self.site = browser, site
        self._returning, self._borrowed = returning, None
        self.contexts, self.problems, self.expected = [], [], []
        self.hosts = {urlsplit(site).netloc}

    def __call__(
        self,
        path="",
        size=(390, 664),
        context=None,
        *,
        state="ready",
        script=None,
        painted=False,
        **options,
    ):
        """Open `path`, relative to the site or absolute, and wait for `state` unless it is None.

        `script` runs before each of the page's documents. The page has empty storage of its own,
        unless it is given a `context` to share. A test's first page on the site starts as a return
        visit does, which takes less than half the work. Another host, a `new_context()`, or an
        option for one that is not among `PER_PAGE` makes a first visit.

        The page is laid out and takes real taps, but is only `painted` if the test asks.
        """
        address = urljoin(self.site, path)
        if context:
            page = context.new_page()
            emulate(page, **options)
        elif address.startswith(self.site) and not self._borrowed and set(options) <= PER_PAGE:
            self.returning_context()
            page = self._borrowed.new_page()
            emulate(page, **options)
        else:
            page = self.new_context(**options).new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        if not painted:
            page.add_init_script(NO_PAINT)
        if script:
            page.add_init_script(script)
        self.hosts.add(urlsplit(address).netloc)
        page.goto(address)
        if state:
            self.wait(page, state)
        return page

    def new_context(self, **options):
        """A watched profile, for a test that must add routes or scripts before the first page."""
        context = self.browser.new_context(**{"service_workers": "block", **options})
        self._watch(context)
        self.contexts.append(context)
        return context

    def returning_context(self):
        """A watched profile that has the site's files, and nothing else stored."""
        assert not self._borrowed, "a test can have only one such profile"
        self._borrowed = self._returning()
        self._borrowed.empty()
        self._watch(self._borrowed.context)
        return self._borrowed.context

    def leave(self):
        """Close every page, and leave nothing behind for the next test."""
        for context in self.contexts:
            context.close()
        if self._borrowed:
            for event, listener in self._listeners().items():
                self._borrowed.context.remove_listener(event, listener)
            self._borrowed.close_pages()

    def wait(self, page, state="ready"):
        """Wait for `data-state`, as after a reload. A failed start ends the wait at once."""
        root = page.wait_for_selector(
            f"html[data-state={state}], html[data-state=error]", state="attached"
        )
        # The state may have left "error" again: the page withdraws it when a download resumes.
        if state != "error":
            assert root.get_attribute("data-state") == state, page.text_content("#failure")

    def expect_error(self, pattern):
        """Let errors that match this regular expression pass."""
        self.expected.append(pattern)

    def unexpected(self):
        return [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self.expected)
        ]

    def _watch(self, context):
        context.set_default_timeout(PATIENCE_MS)
        for event, listener in self._listeners().items():
            context.on(event, listener)

    def _listeners(self):
        return {
            "console": self._on_console,
            "weberror": self._on_error,
            "request": self._on_request,
        }

    def _on_error(self, event):
        self.problems.append(f"uncaught: {event.error}")

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url')})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.netloc not in self.hosts:
            self.problems.append(f"request to another host: {request.url}")


@pytest.fixture
def visit(browser, site, returning):
    """A `Visitor`. The test fails if its pages log an error or reach for another host."""
    visitor = Visitor(browser, site, returning)
    yield visitor
    problems = visitor.unexpected()
    visitor.leave()
    assert problems == []

"""A browser profile that has been to the site before, for one test after another."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.delivery.steps import KEPT_OFFLINE, STARTED, run

PER_PAGE = {"has_touch", "bypass_csp", "locale", "color_scheme", "reduced_motion", "forced_colors"}
# A process compiles the interpreter once, for as long as one of its pages holds the result.
HOLD_THE_INTERPRETER = """async () => {
  const files = await (await caches.open((await caches.keys())[0])).keys();
  const wasm = files.find(({ url }) => url.endsWith(".wasm"));
  window.interpreter = await WebAssembly.compileStreaming(fetch(wasm.url));
}"""
# What a page stores as it closes could arrive in the next test.
STOP_WRITING = "() => { Storage.prototype.setItem = () => {} }"
# In a profile that is used for long, Chromium comes to grant lasting storage. A new one refuses.
NO_LASTING_STORAGE = """
  if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => false
"""
EMPTY_STORAGE = """async () => {
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
  localStorage.clear();
}"""


class ReturningProfile:
    """It keeps the service worker and its cache, so Python starts from the site's own snapshot."""

    def __init__(self, browser, site):
        self.context = browser.new_context(service_workers="allow")
        self.context.add_init_script(NO_LASTING_STORAGE)
        self.context.add_init_script = self.context.route = _refuse
        # This tab stays open without the game. Those that it opens share its process.
        self._opener = self.context.new_page()
        self._opener.goto(site)
        assert run(self._opener, STARTED) == "ready"
        run(self._opener, KEPT_OFFLINE)
        self._opener.goto(site + "licenses.txt")
        run(self._opener, HOLD_THE_INTERPRETER)
        self._opener.evaluate("document.body.replaceChildren()")

    def empty(self):
        """Forget what earlier tests stored and were allowed."""
        self.context.clear_permissions()
        run(self._opener, EMPTY_STORAGE)

    def new_page(self):
        """A blank tab with no history."""
        with self._opener.expect_popup() as popup:
            self._opener.evaluate("open().opener = null")
        return popup.value

    def close_pages(self):
        """Close the test's tabs."""
        for page in self.context.pages:
            if page != self._opener:
                for frame in page.frames:
                    with suppress(Error):  # It may have gone already.
                        frame.evaluate(STOP_WRITING)
                page.close()


def emulate(page, *, has_touch=False, bypass_csp=False, locale="", **media):
    """Give one page what Playwright's options of these names give a whole profile."""
    if media:
        page.emulate_media(**media)
    if not (has_touch or bypass_csp or locale):
        return
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": has_touch})
    if bypass_csp:
        devtools.send("Page.enable")
        devtools.send("Page.setBypassCSP", {"enabled": True})
    if locale:
        agent = page.evaluate("navigator.userAgent")
        devtools.send(
            "Emulation.setUserAgentOverride", {"userAgent": agent, "acceptLanguage": locale}
        )


def _refuse(*_arguments, **_options):
    raise AssertionError("This would outlast the test. Do it to the page, or in a new_context().")

"""Just enough of a driver for the system's Firefox and WebKit, which Playwright can't drive.

Each offers `open(address)`, `enter_frame()` and `run(script, *arguments)`.
"""

import itertools
import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import websocket
from selenium import webdriver

PATIENCE_S = 90


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. On Debian, .ci/run installs it."
    return found


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Firefox:
    """Speaks WebDriver BiDi."""

    def __init__(self, stack: ExitStack, folder: Path):
        command = [program("firefox-esr", "firefox"), "--headless", "--no-remote"]
        command += ["--profile", folder, "--remote-debugging-port", "0"]
        stack.enter_context(running(command, stdout=subprocess.DEVNULL))
        self.socket = stack.enter_context(closing(self._connect(folder)))
        self.numbers = itertools.count()
        self._ask("session.new", capabilities={})
        self.tab = self.context = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, address):
        self.context = self.tab
        self._ask("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def enter_frame(self):
        (tab,) = self._ask("browsingContext.getTree", root=self.tab)["contexts"]
        self.context = tab["children"][0]["context"]

    def run(self, script, *arguments):
        call = f"Promise.resolve(({script})(...{json.dumps(arguments)})).then(JSON.stringify)"
        target = {"context": self.context}
        answer = self._ask("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    @staticmethod
    def _connect(profile):
        note = profile / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + PATIENCE_S
        while not (note.exists() and note.stat().st_size):
            assert time.monotonic() < deadline, "Firefox did not start"
            time.sleep(0.1)
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(note.read_text()))
        return websocket.create_connection(address, PATIENCE_S, suppress_origin=True)

    def _ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    """WebKitGTK's MiniBrowser through Selenium, on a screen of its own."""

    def __init__(self, stack: ExitStack, folder: Path):
        xvfb = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        screen = stack.enter_context(running(xvfb, stdout=subprocess.PIPE, text=True))
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "XDG_CACHE_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
            # With no graphics card, compositing only costs time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        self.driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        self.driver.set_script_timeout(PATIENCE_S)

    def open(self, address):
        self.driver.get(address)

    def enter_frame(self):
        self.driver.switch_to.frame(0)

    def run(self, script, *arguments):
        return self.driver.execute_script(f"return ({script})(...arguments)", *arguments)


ENGINES = {"firefox": Firefox, "webkit": WebKit}

"""Finds a Chrome or Chromium for the tests and benchmarks, or gets one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]


def chromium_options(playwright: Playwright, *, prefer_shell: bool = False) -> dict[str, Any]:
    """What to pass to `playwright.chromium.launch`.

    The headless shell is Chromium without its windows, which saves tests a fifth of their time.
    """
    shell = prefer_shell and shutil.which("chromium-headless-shell")
    executable = os.environ.get("CHROME") or shell or _installed(playwright)
    return {"executable_path": executable, "args": ["--disable-gpu"]}


def _installed(playwright: Playwright) -> str:
    own = playwright.chromium.executable_path
    for candidate in [*map(shutil.which, COMMANDS), *PLACES, own]:
        if candidate and Path(candidate).exists():
            return candidate
    if subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]):
        raise RuntimeError(
            "No Chrome or Chromium was found, and none could be downloaded. Install one "
            "(on Debian: apt-get install chromium), or give its path in the CHROME variable."
        )
    return own

"""Remakes the app's PNG icons from `assets/site/icon.svg`: `python -m tools.site.icons`.

They are committed, so that building needs no browser.
"""

from playwright.sync_api import sync_playwright

from tools.harness.browsers import chromium_options
from tools.paths import ASSETS

FOLDER = ASSETS / "site"
# Launchers crop a maskable icon to a shape of their own, so it has felt to spare all round.
MASKABLE = "html { background: #14604a } svg { scale: 0.8 }"
ICONS = {"icon-192.png": (192, ""), "icon-512.png": (512, ""), "icon-maskable.png": (512, MASKABLE)}


def main() -> None:
    svg = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0; display: grid }} {style}</style>{svg}")
            page.screenshot(path=FOLDER / name, omit_background=True)


if __name__ == "__main__":
    main()

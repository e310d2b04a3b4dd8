"""Remakes the app's PNG icons and the picture for link previews: `python -m tools.site.icons`.

They are committed, so that building needs no browser.
"""

from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from game.ui.widgets.icons import small_dice, sprite
from tools.harness.browsers import chromium_options
from tools.paths import ASSETS, ROOT
from tools.site.page import PREVIEW
from tools.site.scripts import TYPEFACE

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
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(_preview())
        page.evaluate("document.fonts.ready.then(() => {})")
        picture = Image.open(BytesIO(page.screenshot()))
        picture.quantize(64, dither=Image.Dither.NONE).save(FOLDER / PREVIEW, optimize=True)


def _preview() -> str:
    """It has no words but the name, and so serves every language. Some apps crop it to a square."""
    font = b64encode((ROOT / TYPEFACE).read_bytes()).decode()
    style = f"""
        @font-face {{ font-family: N; font-weight: 200 1000;
          src: url(data:font/woff2;base64,{font}) }}
        body {{ display: grid; place-content: center; gap: 20px; height: 600px; margin: 0;
          background: #14604a; color: #fffdf6; font: 1000 150px/1.2 N; text-align: center }}
        .sprite {{ position: absolute }}
        .icon {{ width: 112px; height: 112px; margin: 4px; fill: #fbf5e4; stroke: #1e1b14;
          stroke-linecap: round; filter: drop-shadow(0 8px #0a3a2c); rotate: -9deg }}
        .icon:nth-child(2n) {{ fill: #ffb627; rotate: 8deg; translate: 0 14px }}
    """
    return f"<style>{style}</style>{sprite()}Yahtzee{small_dice((2, 3, 4, 5, 6))}"


if __name__ == "__main__":
    main()

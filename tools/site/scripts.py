"""The page's JavaScript and CSS, bundled and minified, and its typeface."""

import json
from pathlib import Path

from tools.paths import ASSETS, ROOT, files_in
from tools.site.cache import cached, node
from tools.site.sources import style_sheets

BUNDLER = Path(__file__).with_name("bundle.mjs")
LATER_STYLES = (ASSETS / "css" / "later", ASSETS / "css" / "features")
TYPEFACE = "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"


def runtime(patched: dict[str, str]) -> Path:
    """PyScript, Pyodide's JavaScript and morphdom as one module, with these files patched."""
    texts = json.dumps(patched).encode()

    def make(folder: Path) -> None:
        (folder / "patched.json").write_bytes(texts)
        node(BUNDLER, folder, "assets/runtime/main.js")

    inputs: list[Path | bytes] = [texts, BUNDLER, *files_in(ASSETS, "runtime/*")]
    return cached("runtime", inputs, make) / "main.js"


def script(name: str) -> Path:
    """One of the loader's scripts or workers, by its path under assets/."""
    inputs: list[Path | bytes] = [name.encode(), BUNDLER, *files_in(ASSETS, "**/*.js")]
    folder = cached("script", inputs, lambda out: node(BUNDLER, out, f"assets/{name}"))
    return folder / Path(name).name


def first_styles() -> str:
    """The style sheets that the first turn needs, as one. They stand in the page."""
    return _styles([sheet for sheet in style_sheets() if sheet.parent not in LATER_STYLES])


def later_styles() -> str:
    """The style sheets for what only Python draws, as one. They come with Python."""
    return _styles([sheet for sheet in style_sheets() if sheet.parent in LATER_STYLES])


def typeface() -> Path:
    """The typeface, with a list of its inputs beside it as a bundle has."""

    def make(folder: Path) -> None:
        (folder / "typeface.woff2").write_bytes((ROOT / TYPEFACE).read_bytes())
        (folder / "typeface.woff2.inputs").write_text(TYPEFACE, encoding="utf-8")

    return cached("typeface", [ROOT / TYPEFACE], make) / "typeface.woff2"


def _styles(sheets: list[Path]) -> str:
    names = " ".join(sheet.name for sheet in sheets).encode()
    folder = cached("styles", [names, BUNDLER, *sheets], lambda out: node(BUNDLER, out, *sheets))
    return "".join((folder / sheet.name).read_text(encoding="utf-8").strip() for sheet in sheets)

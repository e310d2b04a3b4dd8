"""The page's JavaScript and CSS, bundled and minified."""

from pathlib import Path

from tools.paths import ASSETS, ROOT
from tools.site.cache import cached, node
from tools.site.sources import style_sheets

BUNDLER = Path(__file__).with_name("bundle.mjs")


def runtime() -> Path:
    """PyScript, Pyodide's JavaScript and morphdom as one module."""
    return _bundled(ASSETS / "runtime" / "main.js")


def loader(name: str) -> str:
    """One of the loader's two inline scripts: `head.js` or `main.js`."""
    return _bundled(ASSETS / "loader" / name).read_text(encoding="utf-8").strip()


def styles() -> str:
    """The page's style sheets as one."""
    sheets = style_sheets()
    names = " ".join(sheet.name for sheet in sheets).encode()
    folder = cached("styles", [names, BUNDLER, *sheets], lambda out: node(BUNDLER, out, *sheets))
    return "".join((folder / sheet.name).read_text(encoding="utf-8").strip() for sheet in sheets)


def _bundled(entry: Path) -> Path:
    name = entry.relative_to(ROOT).as_posix()
    inputs: list[Path | bytes] = [name.encode(), BUNDLER, *sorted(entry.parent.glob("*.js"))]
    return cached("script", inputs, lambda out: node(BUNDLER, out, name)) / entry.name

"""`licenses.txt`: the game's licence, and the notices of everything shipped with it."""

import json
import re
from pathlib import Path

from tools.paths import ASSETS, NODE_MODULES, ROOT
from tools.site import scripts

RULE = "=" * 80


def notices() -> str:
    """The whole text. What is compiled into the interpreter has its notice in `assets/licenses`."""
    texts = {"This game": _read(ROOT / "LICENSE")}
    texts |= {path.stem: _read(path) for path in sorted((ASSETS / "licenses").glob("*.txt"))}
    for package in sorted(bundled_packages() - {"pyodide"}):
        texts[package] = _package_notice(NODE_MODULES / package)
    return "".join(f"{RULE}\n{name}\n{RULE}\n\n{text}\n\n\n" for name, text in texts.items())


def bundled_packages() -> set[str]:
    """The npm packages that have code in the runtime bundle."""
    inputs = _read(Path(f"{scripts.runtime()}.inputs"))
    return set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", inputs))


def _package_notice(folder: Path) -> str:
    """Its licence file, or for want of one what its `package.json` declares."""
    for path in sorted(folder.glob("LICENSE*")):
        return _read(path)
    package = json.loads(_read(folder / "package.json"))
    return f"By {package['author']}, under the {package['license']} licence."


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip("\n")

"""What the root `index.html` needs to run from the sources, on PyScript as it is published."""

import re
from pathlib import Path

from tools.messages import compiled_catalogues
from tools.paths import ROOT, files_in

_FILES = "[files]\n"


def modules(root: Path = ROOT) -> list[str]:
    """The path of every module of the game."""
    return [path.relative_to(root).as_posix() for path in files_in(root / "game", "**/*.py")]


def style_sheets() -> list[Path]:
    """The style sheets that the page links to, in its order."""
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    return [ROOT / path for path in re.findall(r'<link rel="stylesheet" href="(.*?)">', page)]


def configuration(root: Path = ROOT) -> str:
    """`pyscript.toml` as it should be, with today's modules in its last table."""
    settings = (root / "pyscript.toml").read_text(encoding="utf-8").partition(_FILES)[0]
    return settings + _FILES + "".join(f'"{path}" = "./{path}"\n' for path in modules(root))


def prepare(root: Path = ROOT) -> None:
    """List the modules in `pyscript.toml`, and compile each catalogue beside its source."""
    locales = root / "assets" / "locales"
    wanted = {locales / f"{lang}.mo": mo for lang, mo in compiled_catalogues(locales).items()}
    wanted[root / "pyscript.toml"] = configuration(root).encode()
    for path, content in wanted.items():
        if not path.exists() or path.read_bytes() != content:
            path.write_bytes(content)

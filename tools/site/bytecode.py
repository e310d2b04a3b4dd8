"""The game, PyScript's package and the library as bytecode, so that the page compiles nothing."""

import ast
import json
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.paths import NODE_MODULES, ROOT, files_in
from tools.site.cache import cached, node
from tools.site.patches import LIBRARY
from tools.site.sources import modules

RUNNER = Path(__file__).with_name("precompile.mjs")
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
# The game, PyScript, what JavaScript provides, and what PyScript imports only under MicroPython.
NOT_IN_THE_LIBRARY = {"game", "pyscript", "js", "polyscript", "_pyscript", "pyodide_js", "jsffi"}


FIRST = (
    "game.main",
    "game.features.coach.coach",
    "game.features.daily.links",
    "game.features.daily.streak",
    "game.features.play.local_rules",
    "game.features.play.scene",
    "game.formats.older_links",
    "game.ui.board.printed_card",
    "game.ui.text.refusals",
)
"""What a new visitor's board needs. The rest of the game waits: see game/ui/late_code.py."""


def archives(patched: dict[str, str]) -> dict[str, bytes]:
    """Three zips: the library and the game as far as the first board needs them, and the rest.

    `patched` has the texts that replace the library's own.
    """
    game = {path: (ROOT / path).read_text(encoding="utf-8") for path in modules()}
    first = {path: game[path] for path in first_modules()}
    pyscript = {
        path.relative_to(PYSCRIPT.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in files_in(PYSCRIPT, "*.py")
    }

    def library(sources: dict[str, str]) -> bytes:
        imports = outside_imports([*sources.values(), *pyscript.values()])
        request = {"imports": imports, "patched": sorted(patched), "more": pyscript}
        return _precompiled("library_archive", request, patched)

    early = _entries(library(first))
    everything = _entries(library(game)) | _entries(game_bytecode(game))
    in_first = {path: everything[path] for path in (f"{source}c" for source in first)}
    late = {path: code for path, code in everything.items() if path not in early | in_first}
    return {"library.zip": _zip(early), "game.zip": _zip(in_first), "late.zip": _zip(late)}


def game_bytecode(sources: dict[str, str]) -> bytes:
    """A zip of these modules, given by path, as Pyodide's Python compiles them."""
    return _precompiled("game_archive", sources, {})


def first_modules() -> list[str]:
    """The paths of FIRST, and of all that they import as they are loaded."""
    paths = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in modules()
    }
    found, waiting = set[str](), list(FIRST)
    while waiting:
        if (name := waiting.pop()) in paths and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            for statement in ast.parse((ROOT / paths[name]).read_bytes()).body:
                if isinstance(statement, ast.ImportFrom) and statement.module:
                    members = (f"{statement.module}.{each.name}" for each in statement.names)
                    waiting += [statement.module, *members]
    return sorted(paths[name] for name in found)


def _entries(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as opened:
        return {path: opened.read(path) for path in opened.namelist()}


def _zip(entries: dict[str, bytes]) -> bytes:
    """Stored, not deflated: one xz over the whole is smaller, and the loader unpacks it."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for path, content in sorted(entries.items()):
            entry = ZipInfo(path)
            entry.create_system = 3  # Unix, whichever system builds it.
            archive.writestr(entry, content)
    return output.getvalue()


def outside_imports(sources: Iterable[str]) -> list[str]:
    """The library modules that `sources` import anywhere."""
    names = {name for source in sources for name in _imports(source)}
    return sorted(name for name in names if name.split(".")[0] not in NOT_IN_THE_LIBRARY)


@cache
def _imports(source: str) -> set[str]:
    names: set[str] = set()
    for statement in ast.walk(ast.parse(source)):
        if isinstance(statement, ast.Import):
            names.update(alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names.add(statement.module)
            names.update(_submodules(statement.module, statement.names))
    return names


def _submodules(package: str, members: list[ast.alias]) -> list[str]:
    """Of `from package import members`, those that are modules, going by this Python's library."""
    folder = Path(ast.__file__).parent.joinpath(*package.split("."))
    return [f"{package}.{m.name}" for m in members if (folder / f"{m.name}.py").exists()]


def _precompiled(function: str, argument: object, patched: dict[str, str]) -> bytes:
    """Pyodide starts on the patched library, and so shows which modules that needs."""
    request = json.dumps(argument).encode()

    def make(folder: Path) -> None:
        (folder / "request").write_bytes(request)
        with ZipFile(LIBRARY) as published, ZipFile(folder / "library", "w") as library:
            for path in published.namelist():
                library.writestr(path, patched[path] if path in patched else published.read(path))
        node(RUNNER, folder / "zip", function, folder / "request", folder / "library")
        (folder / "library").unlink()

    inputs = [request, json.dumps(patched).encode()]
    folder = cached(function, [RUNNER, RUNNER.with_suffix(".py"), *inputs], make)
    return (folder / "zip").read_bytes()

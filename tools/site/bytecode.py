"""The game and the standard library as bytecode, so that the page compiles nothing."""

import ast
import json
from collections.abc import Iterable
from pathlib import Path

from tools.paths import GAME, ROOT
from tools.site.cache import cached, node
from tools.site.files import gzipped

RUNNER = Path(__file__).with_name("precompile.mjs")


def archives() -> dict[str, bytes]:
    """Two gzipped zips. They are apart because most releases change only the game."""
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(GAME.rglob("*.py"))
    }
    return {
        "library.bin": _precompiled("library_archive", outside_imports(sources.values())),
        "game.bin": _precompiled("game_archive", sources),
    }


def outside_imports(sources: Iterable[str]) -> list[str]:
    """The library modules that `sources` import anywhere."""
    names: set[str] = set()
    for source in sources:
        for statement in ast.walk(ast.parse(source)):
            if isinstance(statement, ast.Import):
                names.update(alias.name for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                names.add(statement.module)
                names.update(_submodules(statement.module, statement.names))
    return sorted(name for name in names if name.split(".")[0] not in {"game", "js"})


def _submodules(package: str, members: list[ast.alias]) -> list[str]:
    """Of `from package import members`, those that are modules, going by this Python's library."""
    folder = Path(ast.__file__).parent.joinpath(*package.split("."))
    return [f"{package}.{m.name}" for m in members if (folder / f"{m.name}.py").exists()]


def _precompiled(function: str, argument: object) -> bytes:
    request = json.dumps(argument).encode()

    def make(folder: Path) -> None:
        (folder / "request").write_bytes(request)
        node(RUNNER, folder / "zip", function, folder / "request")
        (folder / "archive").write_bytes(gzipped((folder / "zip").read_bytes()))

    folder = cached(function, [RUNNER, RUNNER.with_suffix(".py"), request], make)
    return (folder / "archive").read_bytes()

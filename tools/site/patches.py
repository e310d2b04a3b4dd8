"""Applies `patches.toml`, the list of all that a release changes in Pyodide and PyScript."""

import sys
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tools.paths import NODE_MODULES

LIST = Path(__file__).with_suffix(".toml")
LIBRARY = NODE_MODULES / "pyodide" / "python_stdlib.zip"
_LIBRARY = f"{LIBRARY.name}/"


class Edit(NamedTuple):
    """One change to one file; the head of `patches.toml` says what the fields mean."""

    file: str
    find: str
    replace: str | None = None
    whole: str | None = None

    @property
    def changes_something(self) -> bool:
        """Otherwise it only checks a text that the game relies on."""
        return self.replace is not None or self.whole is not None


class Patch(NamedTuple):
    """Edits that belong together, and why they are made."""

    name: str
    reason: str
    edits: tuple[Edit, ...]


class Patched(NamedTuple):
    """The new texts of files, by their paths under node_modules and in Python's library."""

    scripts: dict[str, str]
    library: dict[str, str]


def listed_patches() -> list[Patch]:
    """The patches that a release has."""
    entries = tomllib.loads(LIST.read_text(encoding="utf-8"))["patch"]
    return [
        Patch(**entry | {"edits": tuple(Edit(**edit) for edit in entry["edits"])})
        for entry in entries
    ]


def apply(patches: Iterable[Patch]) -> Patched:
    """Work out the patched files. Stops the build at an edit that no longer applies."""
    texts: dict[str, str] = {}
    for patch in patches:
        for edit in patch.edits:
            text = texts.get(edit.file) or _published(edit.file)
            if (count := text.count(edit.find)) != 1:
                sys.exit(
                    f"The patch “{patch.name}” in {LIST.name} no longer applies: "
                    f"{edit.file} has {edit.find!r} {count} times, not once."
                )
            if edit.replace is not None:
                texts[edit.file] = text.replace(edit.find, edit.replace)
            elif edit.whole is not None:
                texts[edit.file] = edit.whole
    scripts = {file: text for file, text in texts.items() if not file.startswith(_LIBRARY)}
    library = {file.removeprefix(_LIBRARY): texts[file] for file in texts if file not in scripts}
    return Patched(scripts, library)


def described(patches: Iterable[Patch]) -> str:
    """What a release modifies, for its licence notices."""
    lines = [
        "The interpreter (pyodide.asm.wasm) is unchanged. Python's library is cut down to the",
        "modules that the game can reach, and is shipped as bytecode. The scripts are bundled and",
        "minified. Besides that, these files are changed; tools/site/patches.toml in the game's",
        "source has each change, to be made to the published packages from npm.",
    ]
    for patch in patches:
        if files := sorted({edit.file for edit in patch.edits if edit.changes_something}):
            lines += ["", patch.name, *(f"  {file}" for file in files)]
    return "\n".join(lines)


def _published(file: str) -> str:
    """A file's text as it is published. One that is gone has none."""
    library = zipfile.Path(LIBRARY)
    path = (
        library / file.removeprefix(_LIBRARY) if file.startswith(_LIBRARY) else NODE_MODULES / file
    )
    return path.read_text(encoding="utf-8") if path.is_file() else ""

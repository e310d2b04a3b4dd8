"""Puts the site together. The same sources always give the same bytes."""

import hashlib
import html
import json
import re
import sys
from functools import partial
from pathlib import Path

from game.engine.rule_sets import RULES
from game.strategy.files import ALWAYS_KEPT, all_files, table_file
from tools.messages import compiled_catalogues
from tools.paths import ASSETS, NODE_MODULES, files_in
from tools.site import bytecode, first_paint, page, scripts
from tools.site.files import File, packed
from tools.site.notices import notices
from tools.site.patches import Patch, apply, described, listed_patches

STATIC = ASSETS / "site"
# For site owners and for chat apps: no part of the game, and so not kept for offline play.
_NOT_FOUND = "404.html"
_BESIDE = ("embed.html", _NOT_FOUND, page.PREVIEW)
_WORKER = "workers/sw.js"
_WORKER_START = "const RELEASE = "


def build_site(out: Path, *, home: str = "") -> None:
    """Build the site in `out`. `home` is its public address, if it has one."""
    write_site(out, site_contents(fetched_files(), home=home))


def fetched_files(patches: list[Patch] | None = None) -> list[File]:
    """Everything that the loader or the game may ask for. A release has the listed patches."""
    patches = listed_patches() if patches is None else patches
    patched = apply(patches)
    runtime, typeface = scripts.runtime(patched.scripts), scripts.typeface()
    workers = [scripts.script(f"workers/{name}") for name in ("unpacker.js", "registrar.js")]
    bundles = [runtime, typeface, *workers, scripts.script(_WORKER), *page.inline_scripts()]
    licences = notices(bundles, described(patches))
    return [
        *(File(path.name, path.read_bytes()) for path in (*workers, typeface)),
        File("later.css", scripts.later_styles().encode()),
        packed("runtime.js", runtime.read_bytes()),
        packed("python.wasm", (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()),
        *(packed(name, content) for name, content in bytecode.archives(patched.library).items()),
        *(File(f"locales/{language}.mo", mo) for language, mo in compiled_catalogues().items()),
        *_tables(),
        File("licenses.txt", licences.encode(), keeps_name=True),
    ]


def site_contents(files: list[File], *, home: str = "") -> dict[str, bytes]:
    """Every file of the site, by path."""
    static = [path for path in files_in(STATIC, "*") if path.name not in _BESIDE]
    kept = [*files, *(File(path.name, path.read_bytes(), keeps_name=True) for path in static)]
    worker = scripts.script(_WORKER).read_bytes()
    render = partial(page.render, first_paint.translate(compiled_catalogues()), home=home)
    # The page has every file's digest in it.
    draft = render(kept, release_id="", one_file=False)
    release_id = hashlib.sha256(draft + worker).hexdigest()[:12]
    release = {"id": release_id, "files": {file.name: file.entry() for file in kept}}
    return {file.path: file.content for file in kept} | {
        **{name: (STATIC / name).read_bytes() for name in _BESIDE},
        _NOT_FOUND: _not_found(home),
        "sw.js": f"{_WORKER_START}{json.dumps(release)};\n".encode() + worker,
        "index.html": render(kept, release_id=release_id, one_file=False),
        "yahtzee.html": render(files, release_id=release_id, one_file=True),
    }


def write_site(out: Path, contents: dict[str, bytes]) -> None:
    """Write `contents` into `out`, and remove what only an earlier build wrote there."""
    earlier = _earlier_build(out)
    if earlier is None and any(not _belongs_to_host(path.name) for path in out.glob("*")):
        sys.exit(f"{out} holds something other than a built site, so it was not replaced.")
    for file in out.glob("files/*"):
        if file.relative_to(out).as_posix() in (earlier or ()):
            file.unlink()
    (out / "files").mkdir(parents=True, exist_ok=True)
    # The worker first: if the build is cut short, the next one still knows what it wrote.
    for path in sorted(contents, key=lambda path: path != "sw.js"):
        (out / path).write_bytes(contents[path])


def _not_found(home: str) -> bytes:
    """A host sends it at any depth, so only the site's address makes its link certain."""
    text = (STATIC / _NOT_FOUND).read_text(encoding="utf-8")
    return text.replace('href="./"', f'href="{html.escape(home or "./")}"').encode()


def _tables() -> list[File]:
    """Those that only the coach, Champion or the rarer games need are extras."""
    usual = [table_file(RULES[rules_id]) for rules_id in ALWAYS_KEPT]
    names = [name for rules in RULES.values() for name in all_files(rules)]
    return [File(name, (ASSETS / name).read_bytes(), extra=name not in usual) for name in names]


def _earlier_build(out: Path) -> set[str] | None:
    """The paths under files/ that a build's service worker lists, or None if there is no build."""
    worker = out / "sw.js"
    text = worker.read_text(encoding="utf-8", errors="replace") if worker.is_file() else ""
    return set(re.findall(r'"(files/[^"]+)"', text)) if text.startswith(_WORKER_START) else None


def _belongs_to_host(name: str) -> bool:
    """What a folder for publishing holds before there is a site in it."""
    return name.startswith(".") or name == "CNAME"

"""`licenses.txt` follows what is shipped."""

import json
import re
import shutil

import pytest

from tests.release import release_contents
from tools.paths import NODE_MODULES
from tools.site import components, scripts
from tools.site.notices import RULE, notices
from tools.site.patches import apply, listed_patches

ISC = "Permission to use, copy, modify, and/or distribute this software"
MIT = "Permission is hereby granted, free of charge"
XZ_HEADER = """/*!
 * Based on xzwasm (c) Steve Sanderson. License: MIT
 * Contains xz-embedded by Lasse Collin and Igor Pavlov. License: Public domain
 * and walloc (c) 2020 Igalia, S.L. License: MIT
 */"""


def runtime():
    return scripts.runtime(apply(listed_patches()).scripts)


def sections(text):
    """The text under each heading."""
    parts = re.split(rf"^{RULE}\n(.+)\n{RULE}\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], (part.strip() for part in parts[2::2]), strict=True))


def package(folder, place, files, **manifest):
    """Make a package in `node_modules/<place>`. Returns the first of its files."""
    root = folder / "node_modules" / place
    manifest = {"name": place.rpartition("node_modules/")[2], "version": "1.0.0"} | manifest
    for name, text in (files | {"package.json": json.dumps(manifest)}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root / next(iter(files))


def bundle(folder, *inputs, name="main.js"):
    (folder / f"{name}.inputs").write_text("\n".join(map(str, inputs)))
    return folder / name


def notices_of(folder, *inputs):
    return sections(notices([bundle(folder, *inputs)], ""))


@pytest.fixture(scope="module")
def shipped():
    return sections(release_contents()["licenses.txt"].decode())


@pytest.fixture
def pyodide(tmp_path):
    """A copy to tamper with."""
    return shutil.copytree(NODE_MODULES / "pyodide", tmp_path / "node_modules" / "pyodide")


@pytest.fixture
def texts(tmp_path, monkeypatch):
    """A copy of `assets/licenses` to tamper with."""
    copy = shutil.copytree(components.TEXTS, tmp_path / "licenses")
    monkeypatch.setattr(components, "TEXTS", copy)
    return copy


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("This game", MIT),
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("Pyodide", "Mozilla Public License Version 2.0"),
        ("mimalloc", "Daan Leijen"),
        ("stackframe", "Eric Wendelin"),
        ("error-stack-parser", "Eric Wendelin"),
        ("MiniLZ4", "Pierre Curto"),
        ("LLVM", "LLVM Exceptions"),
        ("mip", "Jim Mussared"),
        ("@pyscript/core", "Apache License"),
        ("polyscript", "Apache License"),
        ("morphdom", MIT),
        ("codedent", ISC),
        ("to-json-callback", ISC),
    ],
)
def test_the_site_has_the_notice_of(shipped, name, words):
    (text,) = [text for title, text in shipped.items() if re.fullmatch(f"{name}( [0-9.]+)?", title)]
    assert words in text


def test_what_is_only_installed_has_no_notice(shipped):
    assert not {"esbuild", "axe-core"} & {title.split()[0] for title in shipped}


def test_the_changes_come_straight_after_the_games_own_licence():
    found = sections(notices([runtime()], "We took out the editor."))
    assert list(found.values())[1] == "We took out the editor."


def test_every_bundle_counts_and_a_nested_package_is_not_taken_for_its_parent(tmp_path):
    package(tmp_path, "outer", {"LICENSE": "Outer terms"})
    top = package(tmp_path, "@a/inner", {"x.js": "", "licence.md": "Old terms"})
    files = {"lib/x.js": "", "LICENSE": "New terms", "NOTICE": "Thanks"}
    nested = package(tmp_path, "outer/node_modules/@a/inner", files, version="2.0.0")
    bundles = [bundle(tmp_path, top), bundle(tmp_path, nested, name="worker.js")]
    found = sections(notices(iter(bundles), ""))
    del found["This game"]
    assert found == {"@a/inner 1.0.0": "Old terms", "@a/inner 2.0.0": "New terms\n\nThanks"}


def test_the_games_own_files_and_disabled_imports_need_no_notice(tmp_path):
    inputs = ["assets/runtime/main.js", "(disabled):node_modules/a/node_modules/ws/index.js"]
    assert list(notices_of(tmp_path, *inputs)) == ["This game"]


@pytest.mark.parametrize(
    ("licence", "author", "words"), [("ISC", "Ann Lee", ISC), ("MIT", {"name": "Ann Lee"}, MIT)]
)
def test_a_package_with_no_licence_file_gets_the_standard_text(tmp_path, licence, author, words):
    file = package(tmp_path, "bare", {"x.js": "", "NOTICE": "Hi"}, license=licence, author=author)
    assert f"Copyright (c) Ann Lee\n\n{words}" in notices_of(tmp_path, file)["bare 1.0.0"]


@pytest.mark.parametrize(
    "manifest", [{"license": "Zlib", "author": "Ann"}, {"license": "MIT"}, {"author": "Ann"}]
)
def test_a_package_whose_notice_cannot_be_made_stops_the_build(tmp_path, manifest):
    with pytest.raises(SystemExit, match=r"bare 1\.0\.0 has no licence file"):
        notices_of(tmp_path, package(tmp_path, "bare", {"x.js": ""}, **manifest))


def test_copyright_comments_that_the_bundler_strips_are_kept(tmp_path):
    code = "/*! (c) Bo Ek - ISC */\n// calls f(c) twice\nif (c) go();\n  // Copyright 2020 Cy\n"
    file = package(tmp_path, "mixed", {"x.js": code, "unused.js": "// (c) Di", "LICENSE": "Terms"})
    lines = notices_of(tmp_path, file)["mixed 1.0.0"].splitlines()
    assert [line.strip() for line in lines[3:] if line] == ["(c) Bo Ek - ISC", "Copyright 2020 Cy"]


def test_xz_decompress_brings_the_notices_of_what_it_contains(tmp_path):
    files = {"dist/package/xz-decompress.js": XZ_HEADER}
    file = package(tmp_path, "xz-decompress", files, license="MIT", author="Tim Perry")
    found = notices_of(tmp_path, file)
    assert f"Igalia, S.L.\n\n{MIT}" in found["walloc"]
    assert f"Steve Sanderson\n\n{MIT}" in found["xzwasm"]
    assert "public domain" in found["xz-embedded"]
    assert f"Tim Perry\n\n{MIT}" in found["xz-decompress 1.0.0"]


def test_a_notice_whose_mark_is_gone_stops_the_build(tmp_path, pyodide):
    script = pyodide / "pyodide.asm.mjs"
    script.write_bytes(script.read_bytes().replace(b"MiniLZ4", b"codec"))
    with pytest.raises(SystemExit, match="MiniLZ4 is no longer"):
        notices_of(tmp_path, script)


def test_so_does_one_whose_file_is_gone(tmp_path, pyodide):
    (pyodide / "pyodide.mjs").unlink()
    with pytest.raises(SystemExit, match=r"no longer in pyodide/pyodide\.mjs"):
        notices_of(tmp_path, pyodide / "pyodide.asm.mjs")


def test_a_new_module_in_the_interpreter_stops_the_build(tmp_path, pyodide):
    with (pyodide / "pyodide.asm.wasm").open("ab") as wasm:
        wasm.write(b"\x0bPyInit__ssl\x00")
    with pytest.raises(SystemExit, match="_ssl"):
        notices_of(tmp_path, pyodide / "pyodide.mjs")


def test_a_component_with_no_text_stops_the_build(texts):
    (texts / "mimalloc.txt").unlink()
    with pytest.raises(SystemExit, match="mimalloc is shipped without a notice"):
        notices([runtime()], "")


def test_so_does_one_that_pythons_text_has_stopped_covering(texts):
    python = texts / "Python.txt"
    python.write_bytes(python.read_bytes().replace(b"libffi\n---", b"other\n---"))
    with pytest.raises(SystemExit, match="libffi is shipped without a notice"):
        notices([runtime()], "")


def test_a_text_that_belongs_to_nothing_stops_the_build(texts):
    (texts / "Stray.txt").write_text("Terms")
    with pytest.raises(SystemExit, match=r"Stray\.txt"):
        notices([runtime()], "")

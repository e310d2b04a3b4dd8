"""The built site, as files."""

import gettext
import io
import json
import lzma
import re
import subprocess
import tomllib
import zipfile

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from tests.release import release_files
from tools import messages
from tools.harness.host import read_folder
from tools.paths import ASSETS, GAME, ROOT, files_in
from tools.site.builder import site_contents, write_site
from tools.site.bytecode import outside_imports
from tools.site.files import File
from tools.site.loader_messages import loader_messages
from tools.site.sources import style_sheets


@pytest.fixture(scope="module")
def contents():
    return site_contents(release_files(), home="https://example.org/dice/")


def release(page):
    return json.loads(re.search(rb'id="release">(.*?)</script>', page)[1])


def archive(contents, name):
    path = release(contents["index.html"])["files"][name]["path"]
    return zipfile.ZipFile(io.BytesIO(lzma.decompress(contents[path]))).namelist()


def test_every_module_of_the_game_is_shipped_as_bytecode_and_nothing_else(contents):
    modules = {f"{path.relative_to(ROOT).as_posix()}c" for path in GAME.rglob("*.py")}
    first, late = (archive(contents, f"{name}.zip.xz") for name in ("game", "late"))
    assert sorted([*first, *(path for path in late if path.startswith("game/"))]) == sorted(modules)
    assert not [path for path in first if re.match("game/features/(?!coach|daily|play|__)", path)]


def test_the_configuration_lists_every_module():
    listed = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))["files"]
    found = {path.relative_to(ROOT).as_posix() for path in GAME.rglob("*.py")}
    assert set(listed) == found, "python3 build.py brings pyscript.toml up to date"


def test_the_page_links_to_every_style_sheet():
    assert set(style_sheets()) == set(ASSETS.rglob("*.css"))


def test_a_link_has_a_title_and_a_picture_for_its_preview(contents):
    page = BeautifulSoup(contents["index.html"], "html.parser")
    tags = {meta["property"]: meta["content"] for meta in page("meta", property=True)}
    assert tags.keys() == {"og:title", "og:description", "og:image"}
    picture = contents[tags["og:image"].removeprefix("https://example.org/dice/")]
    assert (tags["og:image"][:8], Image.open(io.BytesIO(picture)).size) == ("https://", (1200, 630))


def test_the_library_is_trimmed(contents):
    library = archive(contents, "library.zip.xz")
    assert {"gettext.pyc", "pyscript/__init__.pyc", "pyscript/web.pyc"} <= set(library)
    assert not any(name.startswith(("unittest", "email", "pydoc", "logging")) for name in library)


def test_imports_are_found_inside_functions_too():
    source = """
import js, zlib
from game.ui.text import words
from . import sibling
def later():
    from urllib import parse
    from collections import Counter
"""
    assert outside_imports([source]) == ["collections", "urllib", "urllib.parse", "zlib"]


def test_no_address_depends_on_where_the_site_is_put(contents):
    page = re.sub(rb"<script.*?</script>", b"", contents["index.html"], flags=re.DOTALL)
    addresses = re.findall(rb'<link[^>]* href="([^"]*)"', page) + re.findall(rb' src="(.*?)"', page)
    assert addresses
    assert all(a.startswith(b"data:") or a.decode() in contents for a in addresses)


def test_the_one_file_game_holds_every_table_and_knows_its_home(contents):
    page = contents["yahtzee.html"]
    inside = {path.decode() for path in re.findall(rb'id="file:(.*?)"', page)}
    packed = {name for name, file in release(page)["files"].items() if file["path"] in inside}
    tables = [*ASSETS.glob("tables/*")]
    assert {f"tables/{table.name}" for table in tables} < packed
    assert release(page)["home"] == "https://example.org/dice/"


def test_the_loader_has_a_message_for_each_name_it_uses():
    scripts = "".join(path.read_text("utf-8") for path in ASSETS.glob("loader/**/*.js"))
    used = re.findall(r'(?:messages\.|new Failure\(")(\w+)', scripts)
    assert set(used) == set(loader_messages())


def test_a_catalogue_keeps_its_translations_and_compiles_with_a_fixed_date(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    (tmp_path / "de.po").write_text(
        'msgid "Try again"\nmsgstr "Noch einmal, schön"\n\nmsgid "Gone"\nmsgstr "Weg"\n', "utf-8"
    )
    messages.update_catalogues()
    first = (tmp_path / "de.po").read_text("utf-8")
    messages.update_catalogues()
    assert (tmp_path / "de.po").read_text("utf-8") == first
    assert "Loading the game" in first
    assert "Gone" not in first
    german = gettext.GNUTranslations(io.BytesIO(messages.compiled_catalogues()["de"]))
    assert german.gettext("Try again") == "Noch einmal, schön"
    assert german.gettext("Loading the game") == "Loading the game"
    assert german.info()["pot-creation-date"].startswith("2000-01-01")


def test_a_rebuild_removes_the_files_that_it_wrote_and_no_others(tmp_path):
    (tmp_path / ".nojekyll").touch()
    write_site(tmp_path, site_contents([File("old.bin", b"old")]))
    theirs = {".git/HEAD": b"main", "CNAME": b"dice.example", "files/notes.txt": b"mine"}
    (tmp_path / ".git").mkdir()
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    new = site_contents([File("new.bin", b"new")])
    write_site(tmp_path, new)
    assert read_folder(tmp_path) == new | theirs | {".nojekyll": b""}


def test_a_folder_of_other_things_is_not_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(SystemExit, match="not replaced"):
        write_site(tmp_path, {"sw.js": b""})
    assert (tmp_path / "thesis.txt").read_text() == "years of work"


def test_what_a_mac_leaves_among_the_sources_is_not_shipped(tmp_path):
    for name in ("icon.svg", ".DS_Store", "._icon.svg", ".hidden/icon.svg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert files_in(tmp_path, "**/*") == [tmp_path / "icon.svg"]


def test_no_file_of_the_site_is_hidden_and_the_page_ends_only_once(contents):
    assert [path for path in contents if path.rpartition("/")[2].startswith(".")] == []
    assert contents["index.html"].count(b"</html>") == 1


def test_a_checkout_that_converts_line_endings_has_the_same_bytes(tmp_path):
    def checkout(autocrlf):
        options = ["-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all"]
        subprocess.run(["git", *options, f"--prefix={tmp_path}/{autocrlf}/"], cwd=ROOT, check=True)
        return read_folder(tmp_path / autocrlf)

    converted, plain = checkout("true"), checkout("false")
    assert "index.html" in plain
    assert [path for path in plain if plain[path] != converted[path]] == []

"""The list of patches to Pyodide and PyScript."""

import pytest

from tests.release import release_files
from tools.site.builder import fetched_files
from tools.site.patches import Edit, Patch, apply, described, listed_patches

PYODIDE = "pyodide/pyodide.mjs"


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (Edit(PYODIDE, "no such text", replace=""), "0 times"),
        (Edit(PYODIDE, "function", replace=""), r"\d\d+ times"),
        (Edit("pyodide/gone.js", "text", whole=""), "0 times"),
        (Edit("python_stdlib.zip/zipimport.py", "no such text", replace=""), "0 times"),
        (Edit(PYODIDE, "_noSuchOption"), "0 times"),
    ],
)
def test_a_patch_that_no_longer_applies_stops_the_build(edit, words):
    with pytest.raises(SystemExit, match=f"“Stale”.*no longer applies.*{words}"):
        apply([Patch("Stale", "A test.", (edit,))])


@pytest.mark.parametrize(
    "edit",
    [
        Edit("axe-core/package.json", '"name": "axe-core"', whole="{}"),
        Edit("python_stdlib.zip/this.py", "d = {}", whole=""),
    ],
)
def test_so_does_a_patch_to_a_file_that_is_not_shipped(edit, capfd):
    with pytest.raises(SystemExit):
        fetched_files([*listed_patches(), Patch("Idle", "A test.", (edit,))])
    assert "is patched, but not" in capfd.readouterr().err


def test_the_licence_notices_name_every_changed_file():
    notices = next(file for file in release_files() if file.name == "licenses.txt").content.decode()
    assert described(listed_patches()) in notices
    assert {"  pyodide/pyodide.asm.mjs", "  @pyscript/core/src/hooks.js"} < {*notices.splitlines()}

"""Makes zip archives of bytecode. This runs inside Pyodide, by way of `precompile.mjs`."""

import sys

# Taken before this file's own imports: what Pyodide needs just to start.
LOADED_AT_START = sorted(sys.modules)

import _imp  # noqa: E402
import ast  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import modulefinder  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402
from typing import Any  # noqa: E402

# Modules that the library reaches only on paths that a page has no use for: self-tests, command
# lines, archives, networking, processes. One is still shipped if Pyodide or the game loads it.
UNWANTED = """
    _ast_unparse _pydatetime _pydecimal _pyrepl _ssl argparse asyncio.base_events asyncio.streams
    asyncio.unix_events asyncio.windows_events asyncio.windows_utils bz2 calendar code compression
    concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread ctypes
    difflib doctest email ftplib getopt glob gzip http importlib.metadata importlib.readers
    importlib.resources locale logging lzma mimetypes multiprocessing optparse pathlib pdb pickle
    plistlib pprint py_compile pydoc pyodide._nodesock_transport pyodide.common pyodide.console
    pyodide.http rlcompleter shutil socket ssl statistics subprocess tarfile tempfile tracemalloc
    unittest urllib.request webbrowser xml zipfile
""".split()  # noqa: SIM905
# Looked up by name, so no scan of imports finds them.
CODECS = ["encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"]
# A header that says: don't look for the source, and don't compare dates.
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def game_archive(sources: dict[str, str]) -> bytes:
    """The bytecode of `sources`, which maps paths to their text."""
    return _archive(sources)


def library_archive(request: dict[str, Any]) -> bytes:
    """The library that Pyodide and the request's `imports` can reach, and its `more` sources."""
    library = Path("/tmp/library")
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole:
        whole.extractall(library)
    needed = {*CODECS, *_loaded_with(request["imports"])} - {"__main__"}
    finder = modulefinder.ModuleFinder([str(library)], excludes=sorted({*UNWANTED} - needed))
    for name in sorted(needed):
        if getattr(sys.modules.get(name), "__file__", None) or name in CODECS:
            try:
                finder.import_hook(name)
            except ImportError:
                continue  # An alias, such as os.path.
    files = [
        Path(file)
        for name, module in finder.modules.items()
        if (file := vars(module)["__file__"]) and not _is_frozen(name)
    ]
    sources = {str(file.relative_to(library)): file.read_text("utf-8") for file in files}
    if unused := {*request["patched"]} - sources.keys():
        raise ValueError(f"{min(unused)} is patched, but not shipped")
    return _archive(sources | request["more"])


def _loaded_with(imports: list[str]) -> set[str]:
    """The modules that are loaded once Pyodide has started and `imports` have been made."""
    for name in list(sys.modules):
        if name not in LOADED_AT_START:
            del sys.modules[name]
    for name in imports:
        importlib.import_module(name)
    return set(sys.modules)


def _is_frozen(name: str) -> bool:
    """Whether the interpreter has the module built in."""
    return _imp.is_frozen(name.replace("importlib._bootstrap", "_frozen_importlib"))


def _archive(sources: dict[str, str]) -> bytes:
    """A zip with the bytecode of these sources."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, source in sorted(sources.items()):
            tree, is_pyodides = ast.parse(source, path), path.startswith(("pyodide/", "_pyodide/"))
            if is_pyodides:  # It insists on docstrings for some functions, but never reads them.
                _shorten_docstrings(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if is_pyodides else 2)
            archive.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_HEADER + marshal.dumps(code))
    return output.getvalue()


def _shorten_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = "..."

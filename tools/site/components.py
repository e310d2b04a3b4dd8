"""Other people's work that lies inside npm packages, where no list of files shows it.

Each is known by a mark: bytes that one of the package's files holds as long as it contains it.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from tools.paths import ASSETS, files_in

TEXTS = ASSETS / "licenses"


class Component(NamedTuple):
    """Its notice is `<name>.txt`, or the section with its name in `<within>.txt`."""

    name: str
    file: str
    mark: bytes
    within: str = ""


_WASM, _GLUE, _XZ = "pyodide.asm.wasm", "pyodide.asm.mjs", "dist/package/xz-decompress.js"
COMPONENTS = {
    "pyodide": [
        Component("Python", _WASM, b"Python Software Foundation"),
        Component("Mersenne Twister", _WASM, b"PyInit__random", within="Python"),
        Component("cfuhash", _WASM, b"_Py_hashtable_new", within="Python"),
        Component("expat", _WASM, b"expat_2.", within="Python"),
        Component("libffi", _WASM, b"ffi_call", within="Python"),
        Component("libmpdec", _WASM, b"_mpd_", within="Python"),
        Component("zlib", _WASM, b"Jean-loup Gailly", within="Python"),
        Component("Pyodide", _WASM, b"hiwire_new"),  # One notice is for both Pyodide and hiwire.
        Component("bzip2", _WASM, b"BZ2_bzCompress"),
        Component("dlmalloc", _WASM, b"independent_comalloc"),
        Component("Emscripten", _WASM, b"emscripten_"),
        Component("error-stack-parser", "pyodide.mjs", b"ErrorStackParser"),
        Component("HACL", _WASM, b"Hacl_"),
        Component("liblzma", _WASM, b"lzma_code"),
        Component("LLVM", _WASM, b"compiler-rt"),
        Component("mimalloc", _WASM, b"mimalloc: "),
        Component("MiniLZ4", _GLUE, b"MiniLZ4"),
        Component("musl", _WASM, b"__intscan"),
        Component("Node.js", _GLUE, b"normalizeArray"),
        Component("pyzstd", _WASM, b"PyInit__zstd"),
        Component("SQLite", _WASM, b"sqlite3_open"),
        Component("stackframe", "pyodide.mjs", b"StackFrame"),
        Component("Unicode", _WASM, b"unidata_version"),
        Component("uvloop", "python_stdlib.zip", b"asyncio/sslproto.py"),
        Component("Zstandard", _WASM, b"ZSTD_compress"),
    ],
    "@pyscript/core": [Component("flatted", "src/stdlib/pyscript/flatted.py", b"class _Known")],
    "polyscript": [Component("mip", "esm/python/mip.js", b"micropython.org/pi")],
    "xz-decompress": [
        Component("walloc", _XZ, b"walloc"),
        Component("xz-embedded", _XZ, b"xz-embedded"),
        Component("xzwasm", _XZ, b"xzwasm"),
    ],
}
# Packages with no licence file, whose own notice is among their components.
SELF_DESCRIBED = {"pyodide"}
# A library gets into the interpreter by way of a C module. The list above covers these modules.
COVERED_MODULES = """
    _abc _ast _asyncio _bisect _blake2 _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp
    _codecs_kr _codecs_tw _collections _contextvars _csv _ctypes _datetime _decimal _elementtree
    _functools _heapq _hmac _imp _io _json _locale _lsprof _lzma _md5 _multibytecodec _opcode
    _operator _pickle _posixsubprocess _pyodide_core _queue _random _remote_debugging _sha1 _sha2
    _sha3 _signal _socket _sqlite3 _sre _stat _statistics _string _struct _suggestions _symtable
    _sysconfig _testbuffer _testcapi _testcapi_datetime _testclinic _testclinic_limited
    _testinternalcapi _testlimitedcapi _thread _tokenize _tracemalloc _types _typing _weakref
    _xxtestfuzz _zoneinfo _zstd array atexit binascii cmath errno faulthandler fcntl gc itertools
    math mmap posix pyexpat select termios time unicodedata xxsubtype zlib
""".split()  # noqa: SIM905
_HERE = "tools/site/components.py"


def notices_inside(package: str, folder: Path) -> dict[str, str]:
    """The notices of what the package in `folder` contains. Exits if the list is out of date."""
    listed = COMPONENTS.get(package, [])
    paths = {folder / component.file for component in listed}
    files = {path: path.read_bytes() if path.is_file() else b"" for path in paths}
    for component in listed:
        if component.mark not in files[folder / component.file]:
            sys.exit(
                f"The mark of {component.name} is no longer in {package}/{component.file}. "
                f"Give it another in {_HERE}, or remove it and its notice."
            )
    modules = {
        name.decode() for name in re.findall(rb"PyInit_(\w+)", files.get(folder / _WASM, b""))
    }
    if new := modules - {*COVERED_MODULES}:
        sys.exit(
            f"The interpreter has new modules: {', '.join(sorted(new))}. "
            f"List them in {_HERE}, with any library that they bring."
        )
    return {component.within or component.name: _notice(component) for component in listed}


def refuse_stray_texts() -> None:
    """Exit if a notice belongs to no component, and so would never be shipped."""
    names = {component.name for listed in COMPONENTS.values() for component in listed}
    if stray := [path.name for path in files_in(TEXTS, "*.txt") if path.stem not in names]:
        sys.exit(f"Nothing in {_HERE} has these notices: {', '.join(stray)}.")


def _notice(component: Component) -> str:
    path = TEXTS / f"{component.within or component.name}.txt"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    if not text or (component.within and f"\n{component.name}\n---" not in text):
        sys.exit(f"{component.name} is shipped without a notice. Put it in {path}.")
    return text

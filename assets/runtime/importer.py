"""Imports bytecode from archives in memory. zipimport would read each module from disk, twice.

The runtime runs this before Pyodide's own Python. The archives are zips without compression.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

_HEADER, _BEFORE_CODE = 30, 16


class Archives:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self) -> None:
        self.waiting: dict[str, tuple[str, bytes]] = {}

    def add(self, path: str) -> None:
        """Take the modules of an archive that have not been imported yet."""
        with open(path, "rb") as file:
            data, at = file.read(), 0
        while data.startswith(b"PK\3\4", at):
            size = int.from_bytes(data[at + 18 : at + 22], "little")
            start = at + _HEADER + int.from_bytes(data[at + 26 : at + 28], "little")
            source = data[at + _HEADER : start].decode().removesuffix("c")
            name = source.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name not in sys.modules:
                self.waiting[name] = source, data[start + _BEFORE_CODE : start + size]
            at = start + size

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> object:
        if name not in self.waiting:
            return None
        source = self.waiting[name][0]
        spec = ModuleSpec(name, self, origin=source, is_package=source.endswith("/__init__.py"))
        spec.has_location = True
        return spec

    def create_module(self, _spec: object) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: object) -> None:
        name = module.__spec__.name
        exec(marshal.loads(self.waiting[name][1]), vars(module))
        del self.waiting[name]

    def import_all(self, package: str) -> None:
        """Import what is still waiting in a package, but for what needs the browser."""
        for name in [*self.waiting]:
            if name.startswith(package) and not name.startswith(("game.main", "game.browser")):
                __import__(name)


sys.archives = Archives()
sys.meta_path.insert(2, sys.archives)  # After the built-in and the frozen modules.

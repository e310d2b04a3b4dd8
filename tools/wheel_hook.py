"""Builds the site into the wheel. Installing from a wheel therefore needs no Node.js."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, _version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools import install
        from tools.site.builder import build_site

        install.node_packages()
        self.folder = tempfile.TemporaryDirectory()
        build_site(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = "yahtzee/site"

    def finalize(self, _version: str, _build_data: dict[str, Any], _artifact: str) -> None:
        self.folder.cleanup()

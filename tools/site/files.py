"""The files that a page fetches. Each is published under a name made from its content."""

import base64
import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tools.site.cache import cached

MEDIA_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".txt": "text/plain"}


@dataclass(frozen=True)
class File:
    """`name` is what the loader and the game ask for, such as `tables/official.values`."""

    name: str
    content: bytes

    @property
    def path(self) -> str:
        """Where it is on the site."""
        name = PurePosixPath(self.name)
        return f"files/{name.stem}.{hashlib.sha256(self.content).hexdigest()[:12]}{name.suffix}"

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES.get(PurePosixPath(self.name).suffix, "application/octet-stream")

    @property
    def packed(self) -> bytes:
        """The content gzipped. That takes seconds for the interpreter, so it is cached."""

        def make(folder: Path) -> None:
            (folder / "gz").write_bytes(gzipped(self.content))

        return (cached("packed", [self.content], make) / "gz").read_bytes()


def gzipped(content: bytes) -> bytes:
    """The same bytes at any time and on any system."""
    packed = gzip.compress(content, mtime=0)
    # The tenth byte names the operating system, and Python versions differ on it.
    return packed[:9] + b"\xff" + packed[10:]


def integrity(content: bytes) -> str:
    """The digest as `fetch` and a Content-Security-Policy want it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()

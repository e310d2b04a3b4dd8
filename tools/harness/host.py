"""A stand-in for GitHub Pages that keeps a log, for tests and benchmarks."""

import gzip
import hashlib
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from launcher.server import SiteHandler
from tools.harness.serving import serving

PACKET = 16_384


class Transfer(NamedTuple):
    """One answer: the path under the site, and the bytes of its body as sent."""

    path: str
    size: int


class Host:
    """Serves `contents` under `base`: gzipped, with ETags, and fresh for ten minutes."""

    def __init__(self, contents: dict[str, bytes], base: str = "project/") -> None:
        self.contents, self.base = contents, base
        self.address = ""
        self.log: list[Transfer] = []
        self.bits_per_second: float | None = None
        self.has_ranges = True
        self._line = threading.Lock()
        self._line_free_at = 0.0

    @contextmanager
    def running(self) -> Iterator[str]:
        """Serve in the background. Yields the site's address."""
        host = self

        class Handler(SiteHandler):
            protocol_version = "HTTP/1.1"
            cache_control = "max-age=600"
            disable_nagle_algorithm = True

            def do_GET(self) -> None:  # noqa: N802
                path = urlsplit(self.path).path.removeprefix(f"/{host.base}")
                host.answer(self, path or "index.html")

        with serving(Handler) as root:
            self.address = root + self.base
            yield self.address

    def answer(self, request: SiteHandler, path: str) -> None:
        """Answer a request for `path`."""
        if path in self.contents:
            self.send(request, path, self.contents[path])
        else:
            request.send_error(HTTPStatus.NOT_FOUND)

    def send(self, request: SiteHandler, path: str, content: bytes, share: float = 1) -> None:
        """Promise `content`, and send that `share` of it."""
        body, tag = compressed(content)
        unchanged = request.headers["If-None-Match"] == tag
        rest = self.has_ranges and re.fullmatch(r"bytes=(\d+)-", request.headers["Range"] or "")
        if rest and int(rest[1]) < len(content):
            body, unchanged, size = content[int(rest[1]) :], False, len(content)
            request.send_response(HTTPStatus.PARTIAL_CONTENT)
            request.send_header("Content-Range", f"bytes {rest[1]}-{size - 1}/{size}")
        else:
            request.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Type", request.guess_type(path))
        request.send_header("Content-Length", str(len(body)))
        request.send_header("ETag", tag)
        body = b"" if unchanged else body[: int(len(body) * share)]
        self.log.append(Transfer(path, len(body)))
        request.end_headers()
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            self._take_turn(len(packet))
            request.wfile.write(packet)

    def _take_turn(self, size: int) -> None:
        """All connections share one line."""
        if self.bits_per_second:
            with self._line:
                # A little slack, or each late wake-up would make the line slower than asked.
                start = max(self._line_free_at, time.monotonic() - 0.005)
                done = self._line_free_at = start + size * 8 / self.bits_per_second
            time.sleep(max(0, done - time.monotonic()))


@cache
def compressed(content: bytes) -> tuple[bytes, str]:
    """The body as it travels, at the level that web servers commonly use, and its ETag."""
    return gzip.compress(content, 6, mtime=0), f'"{hashlib.sha256(content).hexdigest()[:16]}"'


def read_folder(folder: Path) -> dict[str, bytes]:
    """The contents of a built site, by path."""
    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

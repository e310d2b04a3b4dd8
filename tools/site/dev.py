"""Serves the sources as they stand, and has open pages reload when one is saved."""

import json
import threading
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from babel.messages.pofile import PoFileError

from launcher.server import SiteHandler
from tools.site.sources import prepare

# Not the port of `serve`, whose service worker would answer for these pages too.
DEV_PORT = 15751
WATCHED = ("index.html", "game/**/*.py", "assets/**/*.po", "assets/**/*.js")
STYLES = "assets/**/*.css"
# The rest of the checkout is nobody's business, and any page may ask a server on loopback.
PUBLIC = ("game/", "assets/", "node_modules/")
WATCHER = Path(__file__).with_name("watch.js")


class Sources:
    """A checkout, and a stamp for each kind of change to it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._lock = threading.Lock()
        self._prepared = ""

    def stamps(self) -> dict[str, str]:
        """Values that change when the code or the styles do. What the code needs is made first."""
        with self._lock:
            code = self._stamp(*WATCHED)
            if code != self._prepared:
                self._prepared = code
                try:
                    prepare(self.root)
                except PoFileError as error:
                    print(f"A catalogue is malformed, so its last good form is served: {error}")
        return {"code": code, "styles": self._stamp(STYLES)}

    def _stamp(self, *patterns: str) -> str:
        times = []
        for path in sorted(path for pattern in patterns for path in self.root.glob(pattern)):
            try:
                times.append((str(path), path.stat().st_mtime_ns))
            except FileNotFoundError:  # An editor is saving it by renaming.
                continue
        return str(hash(tuple(times)))


class DevHandler(SiteHandler):
    """Adds the watcher to the page, and answers it."""

    cache_control = "no-store"  # A file may be saved twice within the second that dates resolve.

    def __init__(self, *args: Any, sources: Sources) -> None:
        self._sources = sources
        super().__init__(*args, directory=str(sources.root))

    def do_GET(self) -> None:  # noqa: N802 - the library's name
        path = unquote(urlsplit(self.path).path).lstrip("/")
        if path in ("", "index.html"):
            self._answer("text/html; charset=utf-8", self._page())
        elif path == "stamps":
            self._answer("application/json", json.dumps(self._sources.stamps()))
        elif path == "pyscript.toml" or (path.startswith(PUBLIC) and ".." not in path):
            super().do_GET()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:  # noqa: N802 - the library's name
        self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)

    def _page(self) -> str:
        stamps = json.dumps(self._sources.stamps())
        script = (
            f'<script type="module">let seen = {stamps};\n{WATCHER.read_text("utf-8")}</script>'
        )
        page = (self._sources.root / "index.html").read_text(encoding="utf-8")
        return page.replace("</body>", f"{script}</body>")

    def _answer(self, media_type: str, text: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(text.encode())


def dev_handler(root: Path) -> "partial[DevHandler]":
    """What answers requests for the checkout at `root`."""
    return partial(DevHandler, sources=Sources(root))

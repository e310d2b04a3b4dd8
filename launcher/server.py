"""A static file server for the built site, on loopback only."""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
# Browsers keep saves by origin, so the port must be the same from one run to the next.
DEFAULT_PORT = 15750


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, with the headers that GitHub Pages sends."""

    # The system's own table is not to be trusted: Windows may call scripts text/plain.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        # A sandboxed frame has no origin, so even its own site's files are cross-origin to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """Answer a missing page with the site's own `404.html`, as GitHub Pages does."""
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def handle(self) -> None:
        # Browsers drop connections whenever a page is closed or reloaded.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the terminal for the address."""


class LocalHandler(SiteHandler):
    """Tells the service worker to ask here first, so that a new build shows at once."""

    def end_headers(self) -> None:
        self.send_header("Yahtzee-Local", "1")
        super().end_headers()


class Server(ThreadingHTTPServer):
    """A server that keeps its port to itself, and has room for all of a page's requests."""

    request_queue_size = 128

    def server_bind(self) -> None:
        # Elsewhere that only frees the port of a server that has stopped. Windows would share it.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


Handler = Callable[..., SiteHandler]


def add_options(parser: argparse.ArgumentParser, usual_port: int = DEFAULT_PORT) -> None:
    """Add `--port` and `--no-browser`."""
    parser.add_argument(
        "--port", type=int, help=f"default: {usual_port}; saved games belong to one port"
    )
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )


def listen(handler: Handler, port: int | None, usual_port: int) -> Server:
    """Bind to `port`. With none given, take the usual one, or a free one if that is busy."""
    try:
        return Server((HOST, usual_port if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Can't use port {port}: {error}")
    print(f"Port {usual_port} is busy, so games saved there won't show on this other port.")
    return Server((HOST, 0), handler)


def serve(site: Path, port: int | None, *, open_browser: bool) -> None:
    """Serve a built site until interrupted."""
    run(partial(LocalHandler, directory=str(site)), port, DEFAULT_PORT, open_browser=open_browser)


def run(handler: Handler, port: int | None, usual_port: int, *, open_browser: bool) -> None:
    """Answer requests with `handler` until interrupted."""
    with listen(handler, port, usual_port) as server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{server.server_port}/"
        print(f"Yahtzee is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser and _has_screen():
            # Some browsers' commands don't return until the window closes.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    desktop = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return desktop or sys.platform != "linux"


def main() -> None:
    """The `yahtzee` command: serve the site that the wheel carries."""
    parser = argparse.ArgumentParser("yahtzee", description="Play Yahtzee in your browser.")
    add_options(parser)
    options = parser.parse_args()
    serve(Path(__file__).with_name("site"), options.port, open_browser=options.browser)

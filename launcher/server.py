"""A static file server for the built site, on loopback only."""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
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


Handler = Callable[..., SiteHandler]


def add_options(parser: argparse.ArgumentParser, usual_port: int = DEFAULT_PORT) -> None:
    """Add `--port` and `--no-browser`."""
    parser.add_argument(
        "--port", type=int, help=f"default: {usual_port}; saved games belong to one port"
    )
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )


def listen(handler: Handler, port: int | None, usual_port: int) -> ThreadingHTTPServer:
    """Bind to `port`. With none given, take the usual one, or a free one if that is busy."""
    try:
        return ThreadingHTTPServer((HOST, usual_port if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Can't use port {port}: {error}")
    print(f"Port {usual_port} is busy, so games saved there won't show on this other port.")
    return ThreadingHTTPServer((HOST, 0), handler)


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

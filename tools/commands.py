"""The commands of `build.py`, run inside the checkout's virtual environment."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from tools.paths import DIST, ROOT

BENCHMARKS = ROOT / "tools" / "bench"


def site_address(home: str) -> str:
    """`--home` as the start of a link, or "" for none. Exits if links made from it would fail."""
    address = home.strip()
    if not address:
        return ""
    if fault := _address_fault(address):
        sys.exit(f"--home {fault} (for example, https://example.org/dice/).")
    parts = urlsplit(address)
    # Not every host redirects a folder's bare name, or keeps the query when it does.
    return parts.geturl() + ("" if parts.path.endswith(("/", ".html", ".htm")) else "/")


def _address_fault(address: str) -> str | None:
    if not address.lower().startswith(("https://", "http://")):
        return "must begin with https:// or http://"
    if any(character.isspace() for character in address):
        return "has a space in it, which must be written as %20"
    if "?" in address or "#" in address:
        return "can't have a query or fragment, since the game's links add their own"
    try:
        parts = urlsplit(address)
        _ = parts.port  # Reading it checks it.
    except ValueError:
        return "has a malformed host or port"
    if "@" in parts.netloc:
        return "has a user name or password, which every shared link would give away"
    return None if parts.hostname else "names no host"


def check_out(out: Path) -> None:
    """Exit unless `out` is a folder that can be written in, or can be made one."""
    nearest = next(path for path in [out, *out.absolute().parents] if os.path.lexists(path))
    if not nearest.is_dir():
        sys.exit(f"Can't build in {out}: {nearest} is not a folder.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        sys.exit(f"Can't build in {out}: you have no permission to write in {nearest}.")


def build(out: Path, home: str) -> None:
    """Build the site, and say where it is. Bad options are refused before any work."""
    home = site_address(home)
    check_out(out)

    from tools.site.builder import build_site
    from tools.site.sources import prepare

    prepare()
    build_site(out, home=home)
    print(f"Built the site in {out}. The whole game in one file is {out / 'yahtzee.html'}.")


def test(pytest_arguments: list[str]) -> bool:
    """Run every check, even after one fails. With arguments, run only pytest, given them."""
    scripts = Path(sys.executable).parent
    # One more than there are cores, since browser tests spend much of their time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    pytest = [str(scripts / "pytest"), "-n", str(workers), "--dist=worksteal", *pytest_arguments]
    linters = {
        "ruff check": [str(scripts / "ruff"), "check"],
        "ruff format": [str(scripts / "ruff"), "format", "--check"],
        "import-linter": [str(scripts / "lint-imports")],
        "mypy": [str(scripts / "mypy")],
    }
    failed = []
    # The linters run one by one beside the rest, and report after it.
    with ThreadPoolExecutor(1) as beside:
        reports = {}
        if not pytest_arguments:
            reports = {name: beside.submit(_captured, each) for name, each in linters.items()}
            # One build fills the cache for all of pytest's workers. If it fails, so will they.
            warm_up = "from tools.site.builder import fetched_files; fetched_files()"
            subprocess.call([sys.executable, "-c", warm_up], cwd=ROOT)
        print("\n== pytest", flush=True)
        if subprocess.call(pytest, cwd=ROOT):
            failed.append("pytest")
    for name, report in reports.items():
        print(f"\n== {name}\n{report.result().stdout}", end="")
        if report.result().returncode:
            failed.append(name)
    if pytest_arguments:
        print("\nOnly pytest ran. Without arguments, the linters and mypy do too.")
    elif not os.environ.get("YAHTZEE_ENGINES"):
        print("\nThe browser tests ran in Chromium. .ci/run adds Firefox, WebKit, nginx and pip.")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return not failed


def _captured(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def benchmark_names() -> list[str]:
    """The modules directly in `tools/bench` that define `main`."""
    modules = sorted(BENCHMARKS.glob("*.py"))
    return [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]


def bench(names: list[str]) -> bool:
    """Run the named benchmarks, or all. True if every target was met."""
    if unknown := set(names) - set(benchmark_names()):
        sys.exit(f"No benchmark is called {min(unknown)}. Try: {', '.join(benchmark_names())}.")
    missed = []
    for name in names or benchmark_names():
        print(f"\n== {name}", flush=True)
        # Each in a process of its own: a child's peak memory would start from this one's.
        script = f"from tools.bench.{name} import main; raise SystemExit(not main())"
        if subprocess.call([sys.executable, "-c", script], cwd=ROOT):
            missed.append(name)
    print(f"\nMissed a target: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return not missed


def parser() -> argparse.ArgumentParser:
    """The command line."""
    from launcher.server import add_options
    from tools.site.dev import DEV_PORT

    top = argparse.ArgumentParser("build.py", description="With no command, builds the site.")
    top.add_argument("--out", type=Path, default=DIST, help="where to build (default: dist)")
    top.add_argument("--home", default="", help="the site's public address, for shared links")
    command = top.add_subparsers(dest="command").add_parser
    add_options(command("serve", help="build, serve on this computer and open a browser"))
    add_options(command("dev", help="serve the sources, and reload when one is saved"), DEV_PORT)
    command("test", help="lint, type-check and test; with arguments, only pytest runs, given them")
    command("bench", help="run the benchmarks").add_argument(
        "names", nargs="*", help=f"any of {', '.join(benchmark_names())} (default: all)"
    )
    command(
        "solve",
        add_help=False,
        help="remake the tables in assets/tables: of the rules named, or all",
    )
    command("messages", help="update the catalogues in assets/locales from the source")
    command("picture", help="film the README's animation again")
    return top


def main() -> None:
    """Run the command in `sys.argv`, and exit with its status."""
    options, rest = parser().parse_known_args()
    match options.command:
        case "test":
            sys.exit(not test(rest))
        case "solve":
            # With more threads the sums are made in another order, and the files' bytes vary.
            env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
            sys.exit(
                subprocess.call([sys.executable, "-m", "tools.solver", *rest], cwd=ROOT, env=env)
            )
        case _ if rest:
            parser().error(f"unrecognized arguments: {' '.join(rest)}")
        case "bench":
            sys.exit(not bench(options.names))
        case "messages":
            from tools.messages import update_catalogues

            update_catalogues()
        case "picture":
            from tools.picture import film_turn

            film_turn()
        case "serve":
            from launcher.server import serve

            build(options.out, options.home)
            serve(options.out, options.port, open_browser=options.browser)
        case "dev":
            from launcher.server import run
            from tools.site.dev import DEV_PORT, dev_handler

            run(dev_handler(ROOT), options.port, DEV_PORT, open_browser=options.browser)
        case _:
            build(options.out, options.home)

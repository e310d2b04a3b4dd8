"""Installs the pinned dependencies into the checkout. Runs on a bare Python."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT

OLDEST_NODE = 20
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "requirements"


def python_packages(group: str) -> Path:
    """Bring `.venv` up to `requirements/<group>.txt`, and return its interpreter."""
    stamp = VENV / f"{group}.installed"
    wanted = _digest(*sorted(REQUIREMENTS.glob("*.txt")))
    if PYTHON.exists() and _holds(stamp, wanted):
        return PYTHON
    print(f"Installing Python packages ({group}) into .venv", flush=True)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        _run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Python could not make a virtual environment. On Debian or Ubuntu, install "
            "the python3-venv package.",
        )
    pins = str(REQUIREMENTS / f"{group}.txt")
    _run(
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", pins],
        "pip could not install the Python packages. Check the network and try again.",
    )
    stamp.write_text(wanted)
    return PYTHON


def node_packages() -> None:
    """Bring `node_modules` up to `package-lock.json`."""
    npm = _find_npm()
    stamp = NODE_MODULES / ".installed"
    wanted = _digest(ROOT / "package-lock.json")
    if _holds(stamp, wanted):
        return
    print("Installing PyScript and Pyodide into node_modules", flush=True)
    _run(
        [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
        "npm could not install the packages. Check the network and try again.",
    )
    stamp.write_text(wanted)


def _find_npm() -> str:
    """Return the path of npm, or exit saying what is missing."""
    needed = f"Building needs Node.js {OLDEST_NODE} or newer, with npm (https://nodejs.org)"
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit(f"{needed}, but `{'npm' if node else 'node'}` is not on the PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"{needed}, but this is {version}.")
    return npm


def _digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def _run(command: list[str], failure: str) -> None:
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(failure)

"""Keeps the slow steps' results in `.cache`, under a digest of what they were made from."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.paths import CACHE, ROOT

KEEP_SECONDS = 7 * 24 * 3600


def cached(name: str, inputs: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs. Several builds may ask at once."""
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes())
    for item in inputs:
        digest.update(
            hashlib.sha256(item.read_bytes() if isinstance(item, Path) else item).digest()
        )
    folder = CACHE / f"{name}-{digest.hexdigest()[:16]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        _remove_old(name)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=CACHE))
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another build got there first.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def _remove_old(name: str) -> None:
    for folder in CACHE.glob(f"{name}-*"):
        if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def node(script: Path, *arguments: str | Path) -> None:
    """Run a Node script from the checkout's root. If it fails it has said why, so just stop."""
    if subprocess.call(["node", script, *arguments], cwd=ROOT):
        sys.exit(f"The build stopped in {script.name}.")

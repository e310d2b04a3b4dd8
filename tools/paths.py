"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
GAME = ROOT / "game"
NODE_MODULES = ROOT / "node_modules"


def files_in(folder: Path, pattern: str) -> list[Path]:
    """The files that match, in the same order on any system. Hidden ones are left out."""
    found = (path.relative_to(folder) for path in folder.glob(pattern) if path.is_file())
    shown = (path for path in found if not any(part.startswith(".") for part in path.parts))
    return [folder / path for path in sorted(shown, key=Path.as_posix)]

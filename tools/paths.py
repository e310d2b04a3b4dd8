"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
GAME = ROOT / "game"
NODE_MODULES = ROOT / "node_modules"

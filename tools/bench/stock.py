"""The yardstick: a self-hosted PyScript page as its documentation sets one up, doing nothing."""

from tools.paths import NODE_MODULES

PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "ready"
</script>
"""
FOLDERS = {"pyscript": NODE_MODULES / "@pyscript/core/dist", "pyodide": NODE_MODULES / "pyodide"}


def stock_site() -> dict[str, bytes]:
    """Its files, by path."""
    return {"index.html": PAGE} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in FOLDERS.items()
        for path in folder.iterdir()
        if path.is_file() and path.suffix != ".map"
    }

"""Fills `index.html` in: for the site, or with every file inside it for the one-file game."""

import base64
import hashlib
import html
import json
import re
import tomllib
from pathlib import Path
from urllib.parse import quote, urljoin

from game.ui.widgets.icons import sprite
from tools.paths import ASSETS, ROOT
from tools.site import first_paint, scripts
from tools.site.files import File, integrity
from tools.site.first_paint import Translation

PREVIEW = "preview.png"
APP_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="apple-touch-icon" href="icon-maskable.png">'
)


def inline_scripts() -> list[Path]:
    """The loader: the part in the page's head, and the rest."""
    return [scripts.script("loader/head.js"), scripts.script("loader/main.js")]


def render(
    translations: dict[str, Translation],
    files: list[File],
    *,
    release_id: str,
    home: str,
    one_file: bool,
) -> bytes:
    """The whole page."""
    head, main = (path.read_text(encoding="utf-8").strip() for path in inline_scripts())
    styles, board = scripts.first_styles(), first_paint.first_board(translations)
    release = {
        "id": release_id,
        "look": hashlib.sha256((styles + sprite() + board).encode()).hexdigest()[:12],
        "home": home,
        "oneFile": one_file,
        "files": {file.name: file.entry() for file in files},
        "known": first_paint.known(),
        "messages": {language: each.messages for language, each in translations.items()},
        "boards": first_paint.all_boards(translations),
    }
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    del config["interpreter"], config["files"]  # The loader brings both.
    cut_short = _json({lang: each.cut_short[one_file] for lang, each in translations.items()})
    slots = {
        "policy": _policy([head, main], [styles, scripts.later_styles()], one_file=one_file),
        "preview": "" if one_file else _preview(home),
        "head": f'<script data-cut-short="{html.escape(cut_short)}">{head}</script>'
        f"{_icon()}{'' if one_file else APP_LINKS}<style>{styles}</style>",
        "sprite": sprite(),
        "board": board,
        "noscript": _no_script(translations),
        "config": f'<py-config type="json">{_json(config)}</py-config>',
        "loader": f'<script type="application/json" id="release">{_json(release)}</script>'
        f"<script>{main}</script>{''.join(map(_inside, files)) if one_file else ''}",
    }
    frame = (ROOT / "index.html").read_text(encoding="utf-8")
    frame = re.sub(r"<!--source-->.*?<!--/source-->\n?|<!-- .*? -->\n", "", frame, flags=re.DOTALL)
    return re.sub(r"<!--slot:(\w+)-->", lambda slot: slots[slot[1]], frame).encode()


def _policy(inline: list[str], styles: list[str], *, one_file: bool) -> str:
    def hashes(texts: list[str]) -> str:
        return " ".join(f"'{integrity(text.encode())}'" for text in texts)

    directives = [
        "default-src 'none'",
        # Until the service worker keeps a script, the loader checks it and runs it from a blob.
        f"script-src {hashes(inline)} 'self' blob: 'wasm-unsafe-eval'",
        "worker-src 'self' blob:",
        f"style-src {hashes(styles)}",
        "img-src 'self' data: blob:",
        # assets/loader/head.js narrows this to the site's own host, and says why.
        "connect-src data:" if one_file else "connect-src http: https:",
        "frame-src 'self'",  # The Embed dialog's preview.
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(directives)}">'


def _preview(home: str) -> str:
    """Most chat apps take only a whole address for the picture, which needs the site's own."""
    return f'<meta property="og:image" content="{html.escape(urljoin(home, PREVIEW))}">'


def _icon() -> str:
    svg = (ASSETS / "site" / "icon.svg").read_text(encoding="utf-8").strip().replace('"', "'")
    address = quote(svg, safe=" /:='()")
    return f'<link rel="icon" href="data:image/svg+xml,{address}">'


def _no_script(translations: dict[str, Translation]) -> str:
    """Without a script the page can't choose a language, so it speaks them all."""
    languages = {each.no_script: language for language, each in reversed(translations.items())}
    lines = [f'<p lang="{code}">{html.escape(text)}</p>' for text, code in languages.items()]
    return (
        f'<noscript><div class="loader-panel" role="alert">{"".join(lines[::-1])}</div></noscript>'
    )


def _inside(file: File) -> str:
    text = base64.b64encode(file.content).decode()
    return f'<script type="text/plain" id="file:{file.path}">{text}</script>'


def _json(value: object) -> str:
    """JSON that can't end the element it stands in."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return re.sub(r"<(?=!--|/?script|/py-config)", r"\\u003c", text, flags=re.IGNORECASE)

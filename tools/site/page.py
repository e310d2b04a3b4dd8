"""Fills `index.html` in: for the site, or with every file packed inside for the one-file game."""

import base64
import html
import json
import re
import tomllib
from dataclasses import dataclass
from urllib.parse import quote

from game.model.settings import LANGUAGES
from game.ui.board.page import first_paint
from game.ui.text import words
from game.ui.widgets.icons import sprite
from tools.messages import SOURCE_LANGUAGE
from tools.paths import ASSETS, ROOT
from tools.site import scripts
from tools.site.files import File, integrity
from tools.site.loader_messages import loader_messages, no_script_message

APP_LINKS = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="apple-touch-icon" href="icon-maskable.png">'
)


@dataclass(frozen=True)
class Translation:
    """All that the page shows in one language before Python runs."""

    board: str
    messages: dict[str, str]
    no_script: str


def translate(catalogues: dict[str, bytes]) -> dict[str, Translation]:
    """Render the first paint in each of the game's languages."""
    translations = {}
    for language in LANGUAGES:
        words.use(language, catalogues.get(language))
        translations[language] = Translation(first_paint(), loader_messages(), no_script_message())
    words.use(SOURCE_LANGUAGE, None)
    return translations


def render(
    translations: dict[str, Translation],
    files: list[File],
    *,
    release_id: str,
    home: str,
    one_file: bool,
) -> bytes:
    """The whole page."""
    head, main, styles = scripts.loader("head.js"), scripts.loader("main.js"), scripts.styles()
    release = {
        "id": release_id,
        "home": home,
        "oneFile": one_file,
        "files": {file.name: _describe(file) for file in files},
        "messages": {language: each.messages for language, each in translations.items()},
    }
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    del config["interpreter"], config["files"]  # The loader brings both.
    slots = {
        "policy": _policy([head, main], styles, one_file=one_file),
        "head": f"{_icon()}{'' if one_file else APP_LINKS}"
        f"<style>{styles}</style><script>{head}</script>",
        "sprite": sprite(),
        "board": translations[SOURCE_LANGUAGE].board,
        "translations": _other_boards(translations) + _no_script(translations),
        "config": f'<py-config type="json">{_json(config)}</py-config>',
        "loader": f'<script type="application/json" id="release">{_json(release)}</script>'
        f"<script>{main}</script>{''.join(map(_packed, files)) if one_file else ''}",
    }
    frame = (ROOT / "index.html").read_text(encoding="utf-8")
    frame = re.sub(r"<!--source-->.*?<!--/source-->\n?|<!-- .*? -->\n", "", frame, flags=re.DOTALL)
    frame = frame.replace("<html ", f'<html data-languages="{" ".join(translations)}" ')
    return re.sub(r"<!--slot:(\w+)-->", lambda slot: slots[slot[1]], frame).encode()


def _describe(file: File) -> dict[str, str | int]:
    size, weight = len(file.content), len(file.packed) // 1000
    return {"path": file.path, "size": size, "weight": weight, "type": file.media_type}


def _policy(inline_scripts: list[str], styles: str, *, one_file: bool) -> str:
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in inline_scripts)
    directives = [
        "default-src 'none'",
        # Until the worker keeps the runtime, the loader checks it and imports it from a blob.
        f"script-src {hashes} 'self' blob: 'wasm-unsafe-eval'",
        f"style-src '{integrity(styles.encode())}'",
        "img-src 'self' data: blob:",
        # assets/loader/head.js narrows this to the site's own host, and says why.
        "connect-src data:" if one_file else "connect-src http: https:",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(directives)}">'


def _icon() -> str:
    svg = (ASSETS / "site" / "icon.svg").read_text(encoding="utf-8").strip().replace('"', "'")
    address = quote(svg, safe=" /:='()")
    return f'<link rel="icon" href="data:image/svg+xml,{address}">'


def _other_boards(translations: dict[str, Translation]) -> str:
    return "".join(
        f'<template data-board-in="{language}">{each.board}</template>'
        for language, each in translations.items()
        if language != SOURCE_LANGUAGE
    )


def _no_script(translations: dict[str, Translation]) -> str:
    """Without a script the page can't choose a language, so it speaks them all."""
    languages = {each.no_script: language for language, each in reversed(translations.items())}
    lines = [f'<p lang="{code}">{html.escape(text)}</p>' for text, code in languages.items()]
    return (
        f'<noscript><div class="loader-panel" role="alert">{"".join(lines[::-1])}</div></noscript>'
    )


def _packed(file: File) -> str:
    text = base64.b64encode(file.packed).decode()
    return f'<script type="text/plain" id="file:{file.name}">{text}</script>'


def _json(value: object) -> str:
    """JSON that can't end the element it stands in."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")

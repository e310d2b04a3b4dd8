"""The message catalogues: extracted from the source, kept in `assets/locales`, compiled."""

import io
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.paths import ASSETS, GAME, ROOT, files_in

LOCALES = ASSETS / "locales"
SOURCE_LANGUAGE = "en"
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext", "N_")}


def extract() -> Catalog:
    """Every message marked in `game/` and `tools/`, with its `Translators:` comment."""
    template = Catalog()
    for source in [*files_in(GAME, "**/*.py"), *files_in(ROOT / "tools", "**/*.py")]:
        found = extract_from_file("python", source, KEYWORDS, ["Translators:"])
        for _line, message, comments, context in found:
            template.add(message, auto_comments=comments, context=context)
    return template


def read_catalogue(path: Path) -> Catalog:
    """Read `<language>.po`. A malformed file is an error."""
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def compiled_catalogues(folder: Path | None = None) -> dict[str, bytes]:
    """The `.mo` form of each catalogue, by language."""
    paths = files_in(folder or LOCALES, "*.po")
    return {path.stem: _compiled(path, path.read_bytes()) for path in paths}


@lru_cache
def _compiled(path: Path, _content: bytes) -> bytes:
    """One catalogue's `.mo` form. `_content` is in the cache's key, so that an edit is noticed."""
    catalogue = read_catalogue(path)
    # Babel would stamp the present time, and no two builds would be alike.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def update_catalogues() -> None:
    """Give each of the game's languages the source's messages, keeping its translations."""
    from game.model.settings import LANGUAGES

    template = extract()
    LOCALES.mkdir(exist_ok=True)
    for language in sorted(LANGUAGES.keys() - {SOURCE_LANGUAGE}):
        path = LOCALES / f"{language}.po"
        catalogue = read_catalogue(path) if path.exists() else Catalog(locale=language)
        catalogue.update(template, no_fuzzy_matching=True)
        path.write_bytes(_po_text(catalogue))
        missing = sum(not _translated(message.string) for message in catalogue if message.id)
        print(f"{path.name}: {len(catalogue)} messages, {missing} to translate")


def _translated(string: str | tuple[str, ...] | list[str] | None) -> bool:
    return bool(string) and all(string or ())


def _po_text(catalogue: Catalog) -> bytes:
    """The catalogue without dates or line numbers, which would change with every edit."""
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    body = io.BytesIO()
    write_po(
        body,
        catalogue,
        width=100,
        no_location=True,
        omit_header=True,
        ignore_obsolete=True,
        sort_output=True,
    )
    return header.encode() + body.getvalue().rstrip() + b"\n"

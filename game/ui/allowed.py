"""What the page may offer, given its address and the frame that it is in."""

from typing import NamedTuple

from game.formats.address import Options


class Allowed(NamedTuple):
    """What the page may offer. A control for anything else is left out."""

    hints: bool = True
    downloads: bool = True
    printing: bool = True
    site_links: bool = True
    """Links to the site's other files. In a sandbox they fail, or replace the game."""


def allowed_by(options: Options, *, sandboxed: bool, one_file: bool) -> Allowed:
    """A sandbox ignores downloads and printing in silence, and only its host knows its flags."""
    flags = options.embedding.get("allow", "").split(",")
    return Allowed(
        hints=options.embedding.get("hints") != "off",
        downloads=not sandboxed or "downloads" in flags,
        printing=not sandboxed or "modals" in flags,
        site_links=not (sandboxed or one_file),
    )

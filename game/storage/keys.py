"""The keys of all that is stored. Only this package may import them; docs/formats.md lists them."""

from hashlib import blake2b

from game.formats.fields import checksum

GAME = "game:"
SUMMARY = "summary:"
DELETED = "deleted:"
DICE = "dice:"
ASIDE = "aside:"
LAYOUT = "layout"
LAYOUT_VERSION = "4"
"""What LAYOUT holds once all that earlier releases have left is up to date."""
STAMP = "stamp"
LAST = "last"
AT = "at:"
SETTINGS = "settings"
ROSTER = "roster"
CARD = "card:"
DRILLS = "drills"
NOTE = "once:"
FIRST_ROLL = "first-roll"
"""Version 1 had this one key. Now a colon and an address follow."""
CACHED_BOARD = "picture:"
OLD_ROSTER = "people"
OLD_RESULT = "race:"


def dice_key(seed: str, lane: int) -> str:
    """Where it says that these dice have been seen. It outlasts their game, and hides the seed."""
    return f"{DICE}{blake2b(seed.encode(), digest_size=8).hexdigest()}/{lane}"


def aside_key(text: str) -> str:
    """Where an entry that cannot be read is kept, out of harm's way."""
    return ASIDE + checksum(text)

"""The keys of all that is stored. Only this package may import them; docs/formats.md lists them."""

from hashlib import blake2b

from game.formats.fields import checksum

GAME = "game:"
SUMMARY = "summary:"
DELETED = "deleted:"
DICE = "dice:"
ASIDE = "aside:"
LAYOUT = "layout"
LAST = "last"
AT = "at:"
SETTINGS = "settings"
PEOPLE = "people"
RACE = "race:"
DRILLS = "drills"
NOTE = "once:"
FIRST_ROLL = "first-roll"
"""Version 1 had this one key. Now a colon and an address follow."""
PICTURE = "picture:"
PLAYED = "played:"
"""Version 1's trace of a deleted daily game, by its date."""


def dice_key(seed: str, lane: int) -> str:
    """Where it says who first had these dice. It outlasts the game, so it hides the seed."""
    return f"{DICE}{blake2b(seed.encode(), digest_size=8).hexdigest()}/{lane}"


def aside_key(text: str) -> str:
    """Where an entry that cannot be read is kept, out of harm's way."""
    return ASIDE + checksum(text)

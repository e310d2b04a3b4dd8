"""Where the player's other programs are at home, whatever language the game is in."""

from typing import NamedTuple


class Region(NamedTuple):
    """A country code, which may be empty, and the decimal mark used there."""

    country: str
    decimal_mark: str

"""What a player has chosen."""

from typing import Any, NamedTuple

from game.engine.record import HUMAN, Player
from game.engine.rule_sets import OFFICIAL
from game.model.players import FIRST_PLAYERS, seated

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "sv": "Svenska"}
COACH_OFF, COACH_BIG, COACH_ALL = 0, 5, 1
DICE_COLOURS = ("ivory", "ruby", "gold", "jade", "navy", "amethyst", "onyx")
FELT_COLOURS = ("green", "ocean", "wine", "cocoa", "plum", "slate", "midnight")
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("auto", "light", "dark"),
    "text": ("normal", "large", "larger"),
    "lang": ("auto", *LANGUAGES),
    "pace": ("normal", "fast", "instant"),
    "sound": ("auto", "on", "off"),
    "haptics": (True, False),
    "shortcuts": (True, False),
    "sort": (True, False),
    "reactions": (True, False),
    "dice": DICE_COLOURS,
    "felt": FELT_COLOURS,
    "meter": (True, False),
    "coach": (COACH_OFF, COACH_BIG, COACH_ALL),
    "feedback": (True, False),
}


class Settings(NamedTuple):
    """The loader reads `theme`, `text`, `lang`, `pace`, `shortcuts`, `dice` and `felt` as well."""

    theme: str = "auto"

    lang: str = "auto"
    pace: str = "normal"
    sound: str = "auto"
    """"auto" is on, except in a frame on another page."""
    haptics: bool = True
    shortcuts: bool = True
    sort: bool = False
    """Dice line up from low to high once they have landed."""
    reactions: bool = True
    text: str = "normal"
    dice: str = DICE_COLOURS[0]
    felt: str = FELT_COLOURS[0]
    meter: bool = False
    coach: int = COACH_OFF
    """The coach asks before a move that loses this many points or more."""
    feedback: bool = False
    """The coach remarks on each turn once it is over."""
    rules: str = OFFICIAL.id
    players: tuple[Player, ...] = FIRST_PLAYERS
    pad_players: tuple[Player, ...] = seated([(HUMAN, "")] * 2)
    pad_rules: str = OFFICIAL.id
    house_rules: tuple[str, ...] = ()
    """The ids of those that are kept under their names."""

    def changed(self, changes: dict[str, Any]) -> "Settings":
        """These settings with some replaced, by name."""
        return self._replace(**changes)

    def chosen(self) -> dict[str, Any]:
        """The settings that differ from the defaults."""
        defaults = Settings()
        return {name: v for name, v in self._asdict().items() if v != getattr(defaults, name)}

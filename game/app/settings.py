"""What a player has chosen, and its stored form."""

from typing import NamedTuple

from game.app.fields import Fields, dump, field, typed, versioned
from game.app.game import FIRST_PLAYERS, seated
from game.app.saves import checked_player
from game.app.words import LANGUAGES
from game.engine.errors import MalformedError
from game.engine.record import Player
from game.engine.rules import OFFICIAL, RULES
from game.engine.state import MAX_PLAYERS

VERSION = 1
CHOICES: dict[str, tuple[object, ...]] = {
    "theme": ("auto", "light", "dark"),
    "lang": ("auto", *LANGUAGES),
    "pace": ("normal", "fast", "instant"),
    "sound": ("auto", "on", "off"),
    "haptics": (True, False),
    "shortcuts": (True, False),
    "meter": (True, False),
    "coach": (0, 1, 2, 5, 10),
    "rules": tuple(RULES),
}


class Settings(NamedTuple):
    """The loader reads `theme`, `lang` and `shortcuts` from the stored form as well."""

    theme: str = "auto"
    lang: str = "auto"
    pace: str = "normal"
    sound: str = "auto"
    """"auto" is on, except in a frame on another page."""
    haptics: bool = True
    shortcuts: bool = True
    meter: bool = False
    coach: int = 0
    """The coach asks before a move that loses more points than this; 0 is off."""
    rules: str = OFFICIAL.id
    players: tuple[Player, ...] = FIRST_PLAYERS
    pad_players: tuple[Player, ...] = seated([("human", "")] * 2)

    def changed(self, changes: Fields) -> "Settings":
        """These settings with some replaced, by name."""
        return self._replace(**changes)

    def chosen(self) -> Fields:
        """The settings that differ from the defaults."""
        defaults = Settings()
        return {name: v for name, v in self._asdict().items() if v != getattr(defaults, name)}


def write_settings(settings: Settings) -> str:
    """The settings as text."""
    data = settings._asdict()
    for name in ("players", "pad_players"):
        data[name] = [{"kind": player.kind, "name": player.name} for player in data[name]]
    return dump({"version": VERSION, **data})


def settings_from(value: object) -> Settings:
    """The settings in parsed JSON; a missing one has its default. Raises RefusedError."""
    data = versioned(value, VERSION)
    found: Fields = {}
    for name in Settings._fields:
        if name not in data:
            continue
        if name not in CHOICES:
            found[name] = _players(field(data, name, list), name)
        elif field(data, name, type(CHOICES[name][0])) in CHOICES[name]:
            found[name] = data[name]
        else:
            raise MalformedError("bad-field", text=name)
    return Settings(**found)


def _players(entries: list[object], name: str) -> tuple[Player, ...]:
    if not 1 <= len(entries) <= MAX_PLAYERS:
        raise MalformedError("bad-field", text=name)
    players = [typed(entry, dict, name) for entry in entries]
    return tuple(
        checked_player(field(player, "kind", str), field(player, "name", str), lane)
        for lane, player in enumerate(players)
    )

"""The settings as JSON."""

from game.engine.errors import MalformedError
from game.engine.record import Player
from game.engine.state import MAX_PLAYERS
from game.formats.fields import Fields, dump, field, typed, versioned
from game.formats.saves import checked_player
from game.model.settings import CHOICES, COACH_ALL, COACH_BIG, Settings

VERSION = 1
_FINER_COACHING = {2: COACH_ALL, 10: COACH_BIG}  # Stored values that are no longer on offer.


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
        elif name == "coach" and field(data, name, int) in _FINER_COACHING:
            found[name] = _FINER_COACHING[data[name]]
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

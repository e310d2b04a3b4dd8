"""The settings as JSON."""

from game.engine.errors import MalformedError
from game.engine.record import FRIEND, Player
from game.engine.rule_sets import OFFICIAL
from game.engine.state import MAX_PLAYERS, MAX_SEATS
from game.formats.fields import Fields, dump, field, typed, versioned
from game.formats.saves import player_fields, read_player
from game.model.house_rules import rules_by_id
from game.model.settings import CHOICES, COACH_ALL, COACH_BIG, Settings

VERSION = 1
_FINER_COACHING = {2: COACH_ALL, 10: COACH_BIG}  # Stored values that are no longer on offer.


def write_settings(settings: Settings) -> str:
    """The settings as text."""
    data = settings._asdict()
    for name in ("players", "pad_players"):
        data[name] = list(map(player_fields, data[name]))
    return dump({"version": VERSION, **data})


def settings_from(value: object) -> Settings:
    """The settings in parsed JSON; a missing one has its default. Raises RefusedError."""
    data = versioned(value, VERSION)
    found: Fields = {}
    for name in Settings._fields:
        if name not in data:
            continue
        if name in ("rules", "pad_rules"):
            found[name] = _rules_id(data[name], name)
        elif name == "house_rules":
            found[name] = tuple(_rules_id(each, name) for each in field(data, name, list))
        elif name not in CHOICES:
            found[name] = _players(field(data, name, list), name)
        elif name == "coach" and field(data, name, int) in _FINER_COACHING:
            found[name] = _FINER_COACHING[data[name]]
        elif field(data, name, type(CHOICES[name][0])) in CHOICES[name]:
            found[name] = data[name]
        else:
            raise MalformedError("bad-field", text=name)
    # The score pad once had the rules of New game.
    return Settings(**{"pad_rules": found.get("rules", OFFICIAL.id)} | found)


def _rules_id(value: object, name: str) -> str:
    return rules_by_id(typed(value, str, name)).id


def _players(entries: list[object], name: str) -> tuple[Player, ...]:
    if not 1 <= len(entries) <= (MAX_SEATS if name == "pad_players" else MAX_PLAYERS):
        raise MalformedError("bad-field", text=name)
    players = tuple(read_player(typed(each, dict, name), lane) for lane, each in enumerate(entries))
    if any(player.kind == FRIEND for player in players):
        raise MalformedError("bad-field", text=name)
    return players

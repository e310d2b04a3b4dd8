"""A backup file: settings, people, every game and race, and the entries that could not be read."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import MalformedError
from game.formats.fields import dump, field, parse, typed, versioned
from game.formats.people import race_from, roster_from, write_race, write_roster
from game.formats.settings import settings_from, write_settings
from game.model.people import Roster
from game.model.races import Race
from game.model.settings import Settings

VERSION = 2
KIND = "yahtzee-backup"
MAX_BYTES = 100 * 2**20


class Backup(NamedTuple):
    """What a file holds. Its games are parsed JSON, since replaying them all takes a while."""

    settings: Settings
    unreadable: list[str]
    games: list[object]
    roster: Roster
    races: list[Race]


def check_size(size: int) -> None:
    """Refuse a file that is empty or too large, before it is read."""
    if not size:
        raise MalformedError("file-empty")
    if size > MAX_BYTES:
        raise MalformedError("file-too-large", most=MAX_BYTES // 2**20)


def read_backup(raw: bytes) -> Backup:
    """The backup in a file. Raises RefusedError."""
    check_size(len(raw))
    value = parse(raw)
    if not isinstance(value, dict) or value.get("kind") != KIND:
        raise MalformedError("not-a-backup")
    data = versioned(value, VERSION)
    settings = settings_from(field(data, "settings", dict))
    is_older = data["version"] == 1
    return Backup(
        settings,
        [typed(text, str, "unreadable") for text in field(data, "unreadable", list, [])],
        field(data, "games", list),
        settings.first_roster() if is_older else roster_from(field(data, "people", dict)),
        [race_from(entry) for entry in field(data, "races", list, [])],
    )


def write_backups(
    settings: Settings, roster: Roster, races: list[Race], unreadable: list[str], games: list[str]
) -> list[bytes]:
    """One file, or as many as it takes for each to be restored. Each is a whole backup."""
    files: list[bytes] = []
    for part in _parts(games):
        head = (
            f'{{"kind":"{KIND}","version":{VERSION},\n'
            f'"settings":{write_settings(settings)},\n'
            f'"people":{write_roster(roster)},\n'
            f'"races":[{",".join(map(write_race, [] if files else races))}],\n'
            f'"unreadable":{dump([] if files else unreadable)},\n'
            '"games":[\n'
        )
        files.append(_encoded(head) + b",\n".join(part) + b"\n]}\n")
    return files


def _parts(games: list[str]) -> Iterator[list[bytes]]:
    part: list[bytes] = []
    size = 0
    for line in map(_encoded, games):
        if part and size + len(line) > MAX_BYTES / 2:  # Leaves room for an editor to indent it.
            yield part
            part, size = [], 0
        part.append(line)
        size += len(line)
    yield part


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # A damaged entry may hold half a character.

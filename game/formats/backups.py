"""A backup file: settings, people, drills, every game and card, and what could not be read."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.errors import MalformedError
from game.formats.cards import write_card
from game.formats.drills import Missed, write_missed
from game.formats.fields import Fields, dump, field, parse, versioned
from game.formats.people import write_roster
from game.formats.settings import write_settings
from game.model.people import Roster
from game.model.races import RaceCard
from game.model.settings import Settings

VERSION = 3
KIND = "yahtzee-backup"
MAX_BYTES = 100 * 2**20


class Contents(NamedTuple):
    """All that the database holds. Games and unreadable entries are the texts as stored."""

    games: list[str]
    unreadable: list[str]
    roster: Roster
    cards: list[RaceCard]


def check_size(size: int) -> None:
    """Refuse a file that is empty or too large, before it is read."""
    if not size:
        raise MalformedError("file-empty")
    if size > MAX_BYTES:
        raise MalformedError("file-too-large", most=MAX_BYTES // 2**20)


def read_backup(raw: bytes) -> Fields:
    """The parts of a backup file, each as parsed JSON. Raises RefusedError."""
    check_size(len(raw))
    value = parse(raw)
    if not isinstance(value, dict) or value.get("kind") != KIND:
        raise MalformedError("not-a-backup")
    data = versioned(value, VERSION)
    return {
        "settings": field(data, "settings", dict),
        "people": field(data, "people", dict) if data["version"] > 1 else None,
        "drills": data.get("drills"),
        "cards": field(data, "cards" if data["version"] > 2 else "races", list, []),
        "unreadable": field(data, "unreadable", list, []),
        "games": field(data, "games", list),
    }


def write_backups(contents: Contents, settings: Settings, drills: Missed) -> list[bytes]:
    """One file, or as many as it takes for each to be restored. Each is a whole backup."""
    files: list[bytes] = []
    for part in _parts(contents.games):
        cards = ",\n".join(map(write_card, [] if files else contents.cards))
        head = (
            f'{{"kind":"{KIND}","version":{VERSION},\n'
            f'"settings":{write_settings(settings)},\n'
            f'"people":{write_roster(contents.roster)},\n'
            f'"drills":{write_missed(drills)},\n'
            f'"cards":[{cards}],\n'
            f'"unreadable":{dump([] if files else contents.unreadable)},\n'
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

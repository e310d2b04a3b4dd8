"""The roster of people, and the results of their races, as JSON."""

import re

from game.engine.errors import MalformedError
from game.formats.fields import Fields, dump, field, typed, versioned
from game.formats.saves import read_person_id
from game.model.people import COLOURS, Person, Roster
from game.model.players import clean_name
from game.model.races import KEY_BYTES, Race

ROSTER_VERSION = RACE_VERSION = 1
MAX_SCORE = 2**16 - 1
_MAX_CODE = 2000


def write_roster(roster: Roster) -> str:
    """The roster as text."""
    people = [
        {name: value for name, value in person._asdict().items() if value}
        for person in roster.entries.values()
    ]
    return dump({"version": ROSTER_VERSION, "me": roster.me.id, "people": people})


def roster_from(value: object) -> Roster:
    """The roster in parsed JSON. Raises RefusedError."""
    data = versioned(value, ROSTER_VERSION)
    people = [_person(typed(entry, dict, "people")) for entry in field(data, "people", list)]
    return Roster(people, _id(data, "me"))


def write_race(race: Race) -> str:
    """A result that came by link, as text."""
    fields = {name: value for name, value in race._asdict().items() if value}
    return dump({"version": RACE_VERSION, **fields})


def race_from(value: object) -> Race:
    """The result in parsed JSON; its code is checked when it is opened. Raises RefusedError."""
    data = versioned(value, RACE_VERSION)
    key, scores = field(data, "key", str), field(data, "scores", list)
    when, code = field(data, "when", int, 0), field(data, "code", str, "")
    faults = {
        "key": not re.fullmatch(f"[0-9a-f]{{{2 * KEY_BYTES}}}", key),
        "scores": len(scores) != 2
        or not all(type(n) is int and 0 <= n <= MAX_SCORE for n in scores),
        "when": not 0 <= when < 2**35,
        "code": not re.fullmatch(f"[0-9a-zA-Z]{{0,{_MAX_CODE}}}", code),
    }
    for name, is_faulty in faults.items():
        if is_faulty:
            raise MalformedError("bad-field", text=name)
    signed = clean_name(field(data, "signed", str, ""))
    return Race(
        key, _id(data, "own"), _id(data, "friend"), (scores[0], scores[1]), when, signed, code
    )


def _person(data: Fields) -> Person:
    if (colour := field(data, "colour", str)) not in COLOURS:
        raise MalformedError("bad-field", text="colour")
    name = clean_name(field(data, "name", str, ""))
    return Person(_id(data, "id"), name, colour, read_person_id(data, "same_as"))


def _id(data: Fields, name: str) -> str:
    if not (person_id := read_person_id(data, name)):
        raise MalformedError("bad-field", text=name)
    return person_id

"""The drills that were missed, as JSON."""

from game.engine.errors import MalformedError
from game.engine.position import fields_text, position_fields, read_position
from game.engine.state import State
from game.formats.address import read_fragment
from game.formats.fields import dump, field, typed, versioned

VERSION = 1

Missed = list[tuple[str, State]]
"""Each with the name of its habit, oldest first."""


def write_missed(missed: Missed) -> str:
    """The positions are written as in their links."""
    entries = [
        {"habit": habit, "link": fields_text(position_fields(state))} for habit, state in missed
    ]
    return dump({"version": VERSION, "missed": entries})


def missed_from(value: object) -> Missed:
    """The drills in parsed JSON. Raises RefusedError."""
    missed = []
    for each in field(versioned(value, VERSION), "missed", list):
        entry = typed(each, dict, "missed")
        fields = read_fragment(field(entry, "link", str))
        if "position" not in fields:
            raise MalformedError("bad-field", text="link")
        missed.append((field(entry, "habit", str), read_position(fields)))
    return missed

"""Reading JSON that may be damaged, or from a newer release."""

import json
from typing import Any, TypeVar
from zlib import crc32

from game.engine.errors import MalformedError

Value = TypeVar("Value")
Fields = dict[str, Any]


def parse(text: str | bytes) -> object:
    """The value that JSON text holds."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError("not-json") from error


def dump(value: object) -> str:
    """Compact JSON text."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def checksum(text: str) -> str:
    """Eight characters that change when the text does."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def typed(value: object, kind: type[Value], name: str) -> Value:
    """`value`, if it is exactly of this type; `name` is what a refusal calls it."""
    if type(value) is not kind:
        raise MalformedError("bad-field", text=name)
    return value


def field(data: Fields, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """A field of this type. Without a default, it has to be there."""
    return typed(data.get(name, default), kind, name)


def versioned(value: object, newest: int) -> Fields:
    """An object whose `version` this release can read."""
    data: Fields = typed(value, dict, "version")
    version = field(data, "version", int)
    if version > newest:
        raise MalformedError("newer-version", version=version)
    if version < 1:
        raise MalformedError("bad-field", text="version")
    return data

"""Reading JSON that may be damaged, or from a newer release."""

import json
from typing import Any, TypeVar
from zlib import crc32

from game.engine.errors import MalformedError

Value = TypeVar("Value")
Fields = dict[str, Any]
_DEEPEST = 30
_NO_BRACKET = bytes(set(range(256)) - set(b"[]{}"))


def parse(source: str | bytes) -> object:
    """The value that JSON text holds."""
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
        is_too_deep = _is_too_deep(text)
        value = None if is_too_deep else json.loads(text)
    except ValueError as error:
        raise MalformedError("not-json") from error
    if is_too_deep:
        raise MalformedError("too-deep")
    return value


def dump(value: object) -> str:
    """Compact JSON text."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def checksum(text: str) -> str:
    """Eight characters that change when the text does."""
    return f"{crc32(text.encode(errors='replace')):08x}"


def require(holds: bool, name: str) -> None:
    """Refuse the field with this name, unless what has to be true of it holds."""
    if not holds:
        raise MalformedError("bad-field", text=name)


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


def _is_too_deep(text: str) -> bool:
    """Whether brackets are nested far deeper than any file of this game's has them.

    In the browser, parsing thousands of them overflows the stack, which ends Python for good.
    """
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = unquoted.encode(errors="ignore").translate(
        bytes.maketrans(b"{}", b"[]"), _NO_BRACKET
    )
    for _level in range(_DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    return brackets.count(b"[") > _DEEPEST

"""Bytes as a code of letters, digits and hyphens: chat apps trim or format other characters."""

import re
import string
from io import BytesIO
from zlib import crc32

from game.engine.dice import Holds
from game.engine.errors import MalformedError

_ALPHABET = string.digits + string.ascii_letters
_LONGEST_RUN = 240  # Some chat apps cut a link at about 300 letters and digits in a row.
_MOST_PIECES = 100  # A mail program wraps the longest link over fewer lines.


def seal(version: int, body: bytes) -> str:
    """The version's character, then the bytes and their checksum in base 62."""
    value = int.from_bytes(b"\1" + body + crc32(body).to_bytes(4))
    characters = []
    while value:
        value, digit = divmod(value, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    code = _ALPHABET[version] + "".join(reversed(characters))
    return "-".join(code[at : at + _LONGEST_RUN] for at in range(0, len(code), _LONGEST_RUN))


def unseal(text: str, newest: int) -> tuple[int, bytes]:
    """The version and the bytes of the code that `text` begins with.

    It may be wrapped over several lines, and have words after it: its checksum shows where it ends.
    """
    first, *others = re.findall("[0-9a-zA-Z]+", text)[:_MOST_PIECES] or ["0"]
    version, value = _ALPHABET.index(first[0]), 0
    if version > newest:
        raise MalformedError("newer-version", version=version)
    for piece in (first[1:], *others) if version else ():
        for character in piece:
            value = value * len(_ALPHABET) + _ALPHABET.index(character)
        raw = value.to_bytes((value.bit_length() + 7) // 8)
        if raw[-4:] == crc32(raw[1:-4]).to_bytes(4):
            return version, raw[1:-4]
    raise MalformedError("link-damaged")


def text_bytes(text: str) -> bytes:
    """A short text, behind its length."""
    raw = text.encode()
    return bytes([len(raw)]) + raw


def read_bytes(stream: BytesIO, size: int) -> bytes:
    """The next so many bytes."""
    raw = stream.read(size)
    if len(raw) < size:
        raise MalformedError("link-damaged")
    return raw


def read_text(stream: BytesIO) -> str:
    """What `text_bytes` wrote."""
    return read_bytes(stream, read_bytes(stream, 1)[0]).decode(errors="replace")


def holds_byte(held: Holds) -> int:
    """A bit for each held die."""
    return sum(1 << slot for slot in held)


def holds_in(byte: int) -> Holds:
    """The holds in such a byte."""
    return frozenset(slot for slot in range(byte.bit_length()) if byte >> slot & 1)

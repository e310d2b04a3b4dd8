"""Reading a packed file of arrays: a checksum, a label, a line of JSON, then the arrays."""

import json
import zlib
from array import array
from typing import Any

from game.engine.errors import MalformedError

CHECKSUM_BYTES = 4
_SIGNS = b"\x00" * 128 + b"\xff" * 128


class PackedArrays:
    """The named arrays of one file, unpacked on demand so that opening it takes next to no time.

    Raises MalformedError if the data is damaged, or is not labelled `label`.
    """

    def __init__(self, data: bytes, label: str) -> None:
        checksum, body = data[:CHECKSUM_BYTES], data[CHECKSUM_BYTES:]
        first_line, _, rest = body.partition(b"\n")
        if checksum != zlib.crc32(body).to_bytes(CHECKSUM_BYTES) or first_line != label.encode():
            raise MalformedError("bad-table")
        header, _, self._arrays = rest.partition(b"\n")
        self.header: dict[str, Any] = json.loads(header)

    def array(self, name: str) -> "array[Any]":
        """The numbers stored under `name`."""
        typecode, start, stop = self.header["arrays"][name]
        numbers = array(typecode)
        planes, size = zlib.decompress(self._arrays[start:stop]), numbers.itemsize
        count = len(planes) // size
        joined, plane = bytearray(len(planes)), b""
        for byte in range(size):
            plane = flip_signs(planes[byte * count : (byte + 1) * count], plane)
            joined[byte::size] = plane
        numbers.frombytes(joined)
        return numbers


def flip_signs(plane: bytes, below: bytes) -> bytes:
    """Invert each byte whose next lower byte has its top bit set. This is its own inverse.

    Arrays are stored as all their lowest bytes, then all the next, and so on. Flipped like this,
    the upper bytes of small numbers are zero whatever their sign, and compress to nothing.
    """
    if not below:
        return plane
    return (int.from_bytes(plane) ^ int.from_bytes(below.translate(_SIGNS))).to_bytes(len(plane))

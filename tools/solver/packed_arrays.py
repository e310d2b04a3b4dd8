"""Writing the packed files of arrays that game.strategy.packed_arrays reads."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.strategy.packed_arrays import CHECKSUM_BYTES, flip_signs


def pack(label: str, header: Mapping[str, object], arrays: Mapping[str, NDArray[Any]]) -> bytes:
    """A file with this label, these JSON values and these arrays."""
    index, packed = {}, b""
    for name, numbers in arrays.items():
        piece = _compress(numbers)
        index[name] = (numbers.dtype.char, len(packed), len(packed) + len(piece))
        packed += piece
    line = json.dumps({**header, "arrays": index}, separators=(",", ":"))
    body = f"{label}\n{line}\n".encode() + packed
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES) + body


def whole(numbers: NDArray[Any], kind: type[np.signedinteger[Any]]) -> NDArray[Any]:
    """The numbers rounded to an integer type. Raises OverflowError if one does not fit."""
    rounded: NDArray[Any] = np.rint(numbers)
    if np.abs(rounded).max(initial=0) > np.iinfo(kind).max:
        raise OverflowError(f"{np.abs(rounded).max()} does not fit {kind.__name__}")
    return rounded.astype(kind)


def _compress(numbers: NDArray[Any]) -> bytes:
    """An array as planes of bytes, lowest first, compressed in the shorter of two ways."""
    raw, size = numbers.tobytes(), numbers.itemsize
    planes = [raw[byte::size] for byte in range(size)]
    data = b"".join(map(flip_signs, planes, [b"", *planes]))
    # Noisy numbers pack best when zlib looks for no repeats but runs.
    ways = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_RLE)
    packers = [zlib.compressobj(memLevel=7, strategy=way) for way in ways]
    return min((packer.compress(data) + packer.flush() for packer in packers), key=len)

"""A large matrix, stored as the product of two thin ones plus a small correction to each entry."""

from collections.abc import Sequence
from functools import cached_property
from operator import mul
from typing import NamedTuple

from game.strategy.packed_arrays import PackedArrays


class Layout(NamedTuple):
    """How one matrix is stored. Its arrays hold whole numbers, so every Python reads the same."""

    prefix: str
    """What the names of its arrays begin with."""
    product_scale: int
    """How many units of the product make 1."""
    steps: int
    """How many units of a correction make 1. An entry is within half a unit of exact."""

    @property
    def names(self) -> list[str]:
        """The names of its three arrays."""
        return [self.prefix + name for name in ("rows", "columns", "corrections")]


class Matrix:
    """One such matrix in a file, unpacked when it is first read."""

    def __init__(self, packed: PackedArrays, layout: Layout) -> None:
        self._packed, self._layout = packed, layout
        self._rank: int = packed.header["rank"]

    def at(self, row: int, column: int) -> float:
        """One entry."""
        rows, columns, corrections = self._arrays
        rank, layout = self._rank, self._layout
        across = rows[row * rank : (row + 1) * rank]
        estimate: int = sum(map(mul, across, columns[column * rank : (column + 1) * rank]))
        correction = corrections[column * (len(rows) // rank) + row]
        return estimate / layout.product_scale + correction / layout.steps

    @cached_property
    def _arrays(self) -> list[Sequence[int]]:
        return [self._packed.array(name) for name in self._layout.names]

"""The distribution of the points a card has still to come, rebuilt from the stored factors.

tools/solver/odds_file.py writes the file, and derives both its numbers and the arithmetic here.
"""

from array import array
from functools import cache, lru_cache
from operator import mul

from game.engine.card import Card
from game.strategy.arithmetic import dot
from game.strategy.packed_arrays import PackedArrays
from game.strategy.solved_table import SolvedTable

CERTAIN = 2**28
"""Forecasts count chances in whole parts of this."""


def odds_label(fingerprint: str) -> str:
    """The line that names the format of the forecasts, and the table they belong to."""
    return f"odds 1 {fingerprint}"


def block_name(turns_left: int, upper_filled: int) -> str:
    """The name of the factors shared by cards with these counts."""
    return f"{turns_left}/{upper_filled}"


class Forecasts:
    """Forecasts under best-average play. Raises MalformedError unless `data` fits the table.

    A forecast is a weighted sum of the curves stored for its number of turns left. The weights
    are the product of a vector for the card's upper section and a matrix for its lower section.
    """

    def __init__(self, table: SolvedTable, data: bytes) -> None:
        self._table = table
        packed = PackedArrays(data, odds_label(table.fingerprint))
        self._array = cache(packed.array)
        self._curves = cache(lambda turns: _Curves(packed, turns))
        self._forecast = lru_cache(maxsize=128)(self._rebuild)  # A turn needs about fifty.

    def of(self, card: Card) -> tuple[int, ...]:
        """The chance of gaining 0 more points, 1 more, and so on, in parts of CERTAIN.

        They sum to CERTAIN exactly. Being approximate, single entries can be slightly negative.
        """
        turns_left, filled = card.turns_left, card.filled
        if not turns_left:
            return (CERTAIN,)
        upper_filled = (filled % (1 << len(card.rules.upper))).bit_count()
        row, column = self._table.place(filled, card.upper, card.armed)
        return self._forecast(turns_left, upper_filled, row, column)

    def _rebuild(
        self, turns_left: int, upper_filled: int, row: int, column: int
    ) -> tuple[int, ...]:
        """A position's forecast: its row's vector times its column's matrix weighs the curves."""
        curves, block = self._curves(turns_left), block_name(turns_left, upper_filled)
        scales = self._array(f"{block}/scales")
        rank = len(scales)
        vector = _member(self._array(f"{block}/rows"), self._array("row_at")[row], rank)
        vector = list(map(mul, vector, scales))
        at = self._array("column_at")[column]
        matrix = _member(self._array(f"{block}/columns"), at, rank * curves.count)
        return curves.mix(
            [dot(vector, matrix[k * rank : (k + 1) * rank]) for k in range(curves.count)]
        )


def _member(interleaved: "array[int]", index: int, size: int) -> list[float]:
    """One of several interleaved vectors, each of `size` numbers."""
    return list(interleaved[index :: len(interleaved) // size])


class _Curves:
    """The curves for one number of turns left.

    Each is held as one huge integer with 32 bits to an entry, so that a single multiplication
    scales a whole curve: far faster than a loop, and the page has no NumPy.
    """

    def __init__(self, packed: PackedArrays, turns_left: int) -> None:
        self._scales = packed.array(f"{turns_left}/scales")
        self.count = len(self._scales)
        raw = packed.array(f"{turns_left}/curves").tobytes()
        self._size = size = len(raw) // self.count
        # 2**31 in every entry: with it added none is negative, so none borrows from its neighbour.
        self._lift = lift = int.from_bytes(b"\0\0\0\x80" * (size // 4), "little")
        self._integers = [
            (int.from_bytes(raw[start : start + size], "little") ^ lift) - lift
            for start in range(0, len(raw), size)
        ]

    def mix(self, weights: list[float]) -> tuple[int, ...]:
        """The forecast with these weights. The curves move chance away from gaining nothing."""
        whole_weights = map(round, map(mul, weights, self._scales))
        total = CERTAIN + sum(map(mul, whole_weights, self._integers))
        entries = ((total + self._lift) ^ self._lift).to_bytes(self._size, "little")
        return tuple(array("i", entries))

"""The table of a game with saved rolls: an exact solution, kept only as its main factors.

tools/solver/saved_rolls_file.py writes the file.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul

from game.engine.card import Card
from game.engine.dice import FACES
from game.engine.rules import Rules
from game.strategy.arithmetic import dot, in_rows
from game.strategy.table import Table


class SavedRollsTable(Table):
    """Estimates of best-average play, within a fraction of a point.

    Each state of the upper section has a vector, and so has each state of the lower. Cards with
    equal numbers of upper and of lower boxes filled form a block, which has a few curves over the
    number of saved rolls. Each curve's weight is a product: upper vector, matrix, lower vector.
    """

    form = "saved-rolls 1"

    def __init__(self, rules: Rules, data: bytes) -> None:
        super().__init__(rules, data)
        self._array = cache(self._packed.array)
        self._block = lru_cache(16)(self._read_block)
        self._curve = lru_cache(256)(self._rebuild)  # A turn needs up to 56.

    def look_up(self, card: Card, uppers: Sequence[int]) -> Sequence[float]:
        lower, upper = divmod(card.filled, 1 << len(FACES))
        target = self.rules.upper_target
        row = self._array("row_at")[upper * (target + 1) + min(uppers[0], target)]
        column = self._array("column_at")[lower]
        return self._curve(upper.bit_count(), row, lower.bit_count(), column)

    def _rebuild(self, uppers: int, row: int, lowers: int, column: int) -> list[float]:
        """The points to come by saved rolls. `uppers` and `lowers` count the filled boxes."""
        above, below = self._vector(f"upper/{uppers}", row), self._vector(f"lower/{lowers}", column)
        products = [one * other for one in above for other in below]
        matrices, by_saved_rolls = self._block(f"{uppers}/{lowers}", len(products))
        weights = [dot(matrix, products) for matrix in matrices]
        return [dot(curves, weights) for curves in by_saved_rolls]

    def _vector(self, section: str, place: int) -> list[float]:
        scales, numbers = self._array(f"{section}/scales"), self._array(f"{section}/vectors")
        return list(map(mul, numbers[place :: len(numbers) // len(scales)], scales))

    def _read_block(self, name: str, size: int) -> tuple[list[list[float]], list[list[float]]]:
        matrices = in_rows(self._packed.array(f"{name}/matrices"), size)
        return matrices, in_rows(self._packed.array(f"{name}/curves"), len(matrices))

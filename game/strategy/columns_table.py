"""The table of a game with several columns, which is too large to solve: a small neural network.

tools/solver/columns.py teaches it by self-play.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from operator import add

from game.engine.card import Card
from game.engine.dice import FACES
from game.engine.rules import Rules
from game.strategy.arithmetic import dot
from game.strategy.table import Table

BONUS_INPUTS = 3
"""How many inputs say how one column stands for its bonus."""


class ColumnsTable(Table):
    """Estimates of strong play.

    Each fact about a card is an input, and has a vector: an open box, the number of turns left, a
    zero in a Yahtzee box, and how each column stands for its bonus. These vectors are added up.
    The estimate is the sum's first number, plus a weighted sum of the squares of the positive
    ones. The weights depend on the turns left.

    The inputs are numbered in that order, the turns left from 0.
    """

    form = "columns 1"

    def __init__(self, rules: Rules, data: bytes) -> None:
        super().__init__(rules, data)
        self._array = cache(self._packed.array)
        self._column = lru_cache(256)(self._add_up_column)  # A move changes only one column.
        self._estimate = lru_cache(256)(self._work_out)  # A turn needs up to 132.

    def look_up(self, card: Card, uppers: Sequence[int]) -> Sequence[float]:
        has_zero = 0 in [card.points[box] for box in self.rules.all_alike_boxes]
        totals = tuple([min(upper, self.rules.upper_target) for upper in uppers])
        return (self._estimate(card.filled, totals, has_zero),)

    def _work_out(self, filled: int, uppers: tuple[int, ...], has_zero: bool) -> float:
        boxes, size = len(self.rules.boxes), len(self.rules.one_column.boxes)
        turns_left = boxes - filled.bit_count()
        vectors = [self._vector("inputs", boxes + turns_left)]
        vectors += [self._vector("inputs", 2 * boxes + 1)] if has_zero else []
        for column, upper in enumerate(uppers):
            vectors.append(self._column(column, filled >> column * size & (1 << size) - 1, upper))
        hidden = list(map(sum, zip(*vectors, strict=True)))
        squares = [number * number if number > 0 else 0.0 for number in hidden]
        weighted = dot(squares, self._vector("outputs", turns_left))
        linear_unit, square_unit = self._units
        return hidden[0] * linear_unit + weighted * square_unit

    def _add_up_column(self, column: int, filled: int, upper: int) -> Sequence[float]:
        size, states = len(self.rules.one_column.boxes), 1 << len(FACES)
        state = (column * states + filled % states) * (self.rules.upper_target + 1) + upper
        inputs = [column * size + box for box in range(size) if not filled >> box & 1]
        inputs += self._array("bonus_inputs")[state * BONUS_INPUTS : (state + 1) * BONUS_INPUTS]
        total, *others = (self._vector("inputs", each) for each in inputs)
        for vector in others:
            total = list(map(add, total, vector))
        return list(map(float, total))

    def _vector(self, name: str, number: int) -> Sequence[float]:
        size = self._packed.header["hidden"]
        return self._array(name)[number * size : (number + 1) * size]

    @cached_property
    def _units(self) -> list[float]:
        """The file has whole numbers. These turn the two parts of an estimate into points."""
        units: list[float] = self._packed.header["units"]
        return units

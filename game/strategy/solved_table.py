"""The table of a game that is small enough to be stored whole."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from game.engine.card import Card
from game.engine.dice import FACES
from game.strategy.facts import Facts
from game.strategy.matrix import Layout, Matrix
from game.strategy.table import Table

VALUES = Layout("", product_scale=2**18, steps=50)
"""Stored values are within half a step of exact, so two moves compare within 0.02 points."""


class SolvedTable(Table):
    """The exact values of best-average play.

    The points to come form a matrix, with a row for each state of the upper section and a column
    for each state of the lower.
    """

    form = "values 2"

    def look_up(self, card: Card, uppers: Sequence[int]) -> Sequence[float]:
        return (self._value(card.filled, uppers[0], card.armed),)

    def place(self, filled: int, upper: int, armed: bool) -> tuple[int, int]:
        """The row and column of a position."""
        row_of, column_of = self._index
        target = self.rules.upper_target
        lower_boxes, upper_boxes = divmod(filled, 1 << len(FACES))
        row = row_of[upper_boxes * (target + 1) + min(upper, target)]
        return row, column_of[2 * lower_boxes + armed]

    @cached_property
    def facts(self) -> Facts:
        """What best-average games are like."""
        header = self._packed.header
        return Facts(
            self._packed.array("shares"),
            tuple(header["box_averages"]),
            header["upper_bonus_rate"],
            header["five_alike_rate"],
        )

    @lru_cache(256)  # noqa: B019 - tables last for ever
    def _value(self, filled: int, upper: int, armed: bool) -> float:
        """A position's points to come. Cached, as one turn asks for the same ones many times."""
        return self._values.at(*self.place(filled, upper, armed))

    @cached_property
    def _values(self) -> Matrix:
        return Matrix(self._packed, VALUES)

    @cached_property
    def _index(self) -> list[Sequence[int]]:
        return [self._packed.array(name) for name in ("row_of", "column_of")]

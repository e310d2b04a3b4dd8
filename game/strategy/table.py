"""The solved game: the final score to expect from any card, with best-average play."""

from collections.abc import Sequence
from functools import cached_property

from game.engine.card import Card
from game.engine.rules import Rules
from game.strategy.facts import Facts
from game.strategy.matrix import Layout, Matrix
from game.strategy.packed_arrays import PackedArrays

VALUES = Layout("", product_scale=2**18, steps=50)
"""Stored values are within half a step of exact, so two moves compare within 0.02 points."""


def table_label(rules: Rules) -> str:
    """The line that names a table's format and rules."""
    boxes = ",".join(box.id for box in rules.boxes)
    bonuses = f"{rules.upper_bonus}@{rules.upper_target} +{rules.extra_bonus} {rules.extra_paid}"
    return f"values 2 {rules.id} {boxes} {bonuses} {rules.joker} {rules.forced}"


class Table:
    """One rule set's values. Raises MalformedError if `data` is damaged or for other rules.

    The points to come form a matrix, with a row for each state of the upper section and a column
    for each state of the lower.
    """

    def __init__(self, rules: Rules, data: bytes) -> None:
        self.rules = rules
        self._packed = PackedArrays(data, table_label(rules))
        self.par: float = self._packed.header["par"]
        self.fingerprint: str = self._packed.header["fingerprint"]
        self.level_averages: dict[str, float] = self._packed.header["level_averages"]
        """What each level that plays for points scores, as measured when the table was made."""
        self._values = Matrix(self._packed, VALUES)

    def expected(self, card: Card) -> float:
        """The expected final score of a card between turns."""
        return card.total + self.to_come(card.filled, card.upper, card.armed)

    def to_come(self, filled: int, upper: int, armed: bool) -> float:
        """The expected points still to come, an upper bonus that is not yet earned included."""
        if not filled:
            return self.par
        if filled.bit_count() == len(self.rules.boxes):
            return 0.0
        return self._values.at(*self.place(filled, upper, armed))

    def place(self, filled: int, upper: int, armed: bool) -> tuple[int, int]:
        """The row and column of a position."""
        row_of, column_of = self._index
        target = self.rules.upper_target
        lower_boxes, upper_boxes = divmod(filled, 1 << len(self.rules.upper))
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

    @cached_property
    def _index(self) -> list[Sequence[int]]:
        return [self._packed.array(name) for name in ("row_of", "column_of")]

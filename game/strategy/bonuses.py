"""What the upper bonus and extra Yahtzees have still to bring, with best-average play."""

from game.engine.card import Card
from game.strategy.matrix import Layout, Matrix
from game.strategy.packed_arrays import PackedArrays
from game.strategy.solved_table import SolvedTable
from game.strategy.table import Table

UPPER = Layout("upper/", product_scale=2**15, steps=200)
EXTRAS = Layout("extras/", product_scale=2**16, steps=400)
_SLIM = 0.001  # Rounding must not make an open bonus read as certain, or as lost.


def bonuses_label(fingerprint: str) -> str:
    """The line that names the file's format, and the table that it belongs to."""
    return f"bonuses 1 {fingerprint}"


class Bonuses:
    """What a table alone can tell: how much less a card would score with no bonus to play for."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def upper_worth(self, card: Card) -> float:
        """What the upper bonus is worth to a card between turns, whether won or still to win."""
        if not card.turns_left:
            return card.upper_bonus
        settled = [card.rules.upper_target] * len(card.uppers)
        without = self.table.look_up(card, settled)
        to_come = self.table.expected(card) - card.total
        return card.upper_bonus + to_come - without[min(card.saved, len(without) - 1)]

    def extras_worth(self, _card: Card) -> float:
        """What later extra Yahtzees are worth, as far as that is known apart from the boxes."""
        return 0.0


class SolvedBonuses(Bonuses):
    """One rule set's `bonuses_file`. Raises MalformedError if it is damaged or for other rules."""

    table: SolvedTable

    def __init__(self, table: SolvedTable, data: bytes) -> None:
        super().__init__(table)
        packed = PackedArrays(data, bonuses_label(table.fingerprint))
        self._upper, self._extras = Matrix(packed, UPPER), Matrix(packed, EXTRAS)

    def upper_worth(self, card: Card) -> float:
        return card.rules.upper_bonus * self.upper_chance(card)

    def extras_worth(self, card: Card) -> float:
        return card.rules.extra_bonus * self.extras_to_come(card)

    def upper_chance(self, card: Card) -> float:
        """The chance that a card between turns ends with the upper bonus."""
        if card.upper_bonus or not card.bonus_in_reach:
            return float(bool(card.upper_bonus))
        return min(max(self._upper.at(*self._place(card)), _SLIM), 1 - _SLIM)

    def extras_to_come(self, card: Card) -> float:
        """How many more extra Yahtzees will earn their bonus, on average."""
        is_open = card.points[card.rules.all_alike_boxes[0]] is None
        if not (card.rules.extra_bonus and card.turns_left and (card.armed or is_open)):
            return 0.0
        return max(self._extras.at(*self._place(card)), 0.0)

    def _place(self, card: Card) -> tuple[int, int]:
        return self.table.place(card.filled, card.upper, card.armed)

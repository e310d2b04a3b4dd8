"""What every rule set's table gives: the final score to expect from any card, with good play."""

from collections.abc import Sequence

from game.engine.card import Card
from game.engine.rules import Rules
from game.strategy.packed_arrays import PackedArrays


def table_label(form: str, rules: Rules) -> str:
    """The line that names a table's format and rules."""
    boxes = ",".join(box.id for box in rules.boxes)
    bonuses = f"{rules.upper_bonus}@{rules.upper_target} +{rules.extra_bonus} {rules.extra_paid}"
    return f"{form} {rules.id} {boxes} {bonuses} {rules.joker} {rules.joker_is_forced}"


class Table:
    """The base class of tables. Raises MalformedError if `data` is damaged or for other rules."""

    form = ""
    """The name and version of its file's format."""

    def __init__(self, rules: Rules, data: bytes) -> None:
        self.rules = rules
        self._packed = PackedArrays(data, table_label(self.form, rules))
        self.par: float = self._packed.header["par"]
        self.fingerprint: str = self._packed.header["fingerprint"]
        self.level_averages: dict[str, float] = self._packed.header["level_averages"]
        """What each level that plays for points scores, as measured when the table was made."""

    def expected(self, card: Card) -> float:
        """The expected final score of a card between turns."""
        worths = self.by_saved_rolls(card)
        return worths[min(card.saved, len(worths) - 1)]

    def by_saved_rolls(self, card: Card) -> list[float]:
        """The same for each number of saved rolls, from none, whatever the card itself has."""
        total = card.total
        return [total + points for points in self.to_come(card)]

    def to_come(self, card: Card) -> Sequence[float]:
        """The points still to come, by saved rolls. Bonuses that are yet to be won are in them."""
        if not card.turns_left:
            return (0.0,)
        return self.look_up(card, card.uppers) if card.turns_played else (self.par,)

    def look_up(self, card: Card, uppers: Sequence[int]) -> Sequence[float]:
        """What `to_come` gives in mid-game, were the sums of the upper boxes `uppers`."""
        raise NotImplementedError

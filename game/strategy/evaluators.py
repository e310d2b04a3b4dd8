"""What the computer knows about each rule set. The interface offers just that."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from game.engine.rules import Rules
from game.strategy.levels import LEVELS, needs_odds

if TYPE_CHECKING:
    from game.strategy.table import Table


class Evaluator(NamedTuple):
    """A way of valuing cards, and what it can do."""

    table_class: str
    """The reader of its table, under `game.strategy`. With none there is no coach or computer."""
    is_exact: bool = False
    """Its values are exact and quick to look up, and it has the chances of winning and bonuses."""

    @property
    def has_values(self) -> bool:
        """Whether it can value a move at all."""
        return bool(self.table_class)

    @property
    def levels(self) -> list[str]:
        """The rivals that can play from it, weakest first."""
        able = [each for each in LEVELS if self.is_exact or not needs_odds(each)]
        return able if self.has_values else []


SOLVED = Evaluator("solved_table.SolvedTable", is_exact=True)
SAVED_ROLLS = Evaluator("saved_rolls_table.SavedRollsTable")
COLUMNS = Evaluator("columns_table.ColumnsTable")
NONE = Evaluator("")


def evaluator(rules: Rules) -> Evaluator:
    """The evaluator of a rule set."""
    if rules.based_on:
        return NONE
    if rules.saves_rolls:
        return SAVED_ROLLS
    return COLUMNS if len(rules.columns) > 1 else SOLVED


def open_table(rules: Rules, data: bytes) -> "Table":
    """The table in a rule set's `table_file`. Raises MalformedError."""
    module, name = evaluator(rules).table_class.split(".")
    table: Table = getattr(import_module(f"game.strategy.{module}"), name)(rules, data)
    return table

"""The names of the solved tables, relative to assets/."""

from game.engine.rules import Rules
from game.strategy.evaluators import evaluator


def table_file(rules: Rules) -> str:
    """The table of best-average play."""
    return f"tables/{rules.id}.values"


def odds_file(rules: Rules) -> str:
    """The data behind chances of winning."""
    return f"tables/{rules.id}.odds"


def bonuses_file(rules: Rules) -> str:
    """The data behind the coach's reasons."""
    return f"tables/{rules.id}.bonuses"


ALWAYS_KEPT = ("official", "free-joker", "wild", "no-joker", "yatzy", "kniffel")
"""The rule sets that every offline copy has. Any other's files are fetched when it is chosen."""


def all_files(rules: Rules) -> list[str]:
    """Every file that a rule set has."""
    if evaluator(rules).is_exact:
        return [table_file(rules), odds_file(rules), bonuses_file(rules)]
    return [table_file(rules)] if evaluator(rules).has_values else []

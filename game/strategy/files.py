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
    can = evaluator(rules)
    files = {
        table_file: can.has_values,
        odds_file: can.has_odds,
        bonuses_file: can.has_bonus_chances,
    }
    return [name(rules) for name, has in files.items() if has]

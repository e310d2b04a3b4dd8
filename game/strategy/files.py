"""The names of the solved tables, relative to assets/."""

from game.engine.rules import Rules


def table_file(rules: Rules) -> str:
    """The table of best-average play."""
    return f"tables/{rules.id}.values"


def odds_file(rules: Rules) -> str:
    """The data behind chances of winning."""
    return f"tables/{rules.id}.odds"


def bonuses_file(rules: Rules) -> str:
    """The data behind the coach's reasons."""
    return f"tables/{rules.id}.bonuses"

"""The computer's levels, weakest first."""

from game.engine.rules import Rules

LEVELS = ("easy", "medium", "hard", "optimal", "champion")

# Printed by `python -m tools.bench.opponents --long`, and held by the benchmark and the tests.
_AVERAGES = {
    "official": (178, 218, 241, 255, 251),
    "free-joker": (178, 218, 241, 255, 251),
    "wild": (178, 218, 242, 255, 251),
    "no-joker": (176, 212, 233, 246, 243),
    "yatzy": (157, 208, 235, 248, 245),
}


def needs_odds(level: str) -> bool:
    """Whether the level plays from win chances, and so needs their data beside the table."""
    return level == "champion"


def average(level: str, rules: Rules) -> int:
    """The level's measured average score. Champion's is from games against optimal."""
    return _AVERAGES[rules.id][LEVELS.index(level)]


def nearest_level(score: float, rules: Rules) -> str:
    """The level that plays for points and whose average is closest to this one."""
    for_points = [level for level in LEVELS if not needs_odds(level)]
    return min(for_points, key=lambda level: abs(average(level, rules) - score))

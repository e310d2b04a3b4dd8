"""The computer's levels, weakest first."""

LEVELS = ("easy", "medium", "hard", "optimal", "champion")


def needs_odds(level: str) -> bool:
    """Whether the level plays from win chances, and so needs their data beside the table."""
    return level == "champion"

"""Everything that makes and measures the game. None of it is shipped."""

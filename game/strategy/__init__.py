"""Move values, opponents and review: pure, and standard library only."""

"""What the coach knows: facts and verdicts as data, which the interface puts into words."""

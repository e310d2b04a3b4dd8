"""Links, pictures and frames that take the game elsewhere."""

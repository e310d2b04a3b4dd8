"""A game as a player has it, its kinds, and the settings: pure values that every layer uses."""

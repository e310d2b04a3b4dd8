"""The sheets that open over the board."""

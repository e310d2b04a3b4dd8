"""What every game on the board does."""

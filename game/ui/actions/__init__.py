"""What a player can ask for, as typed values."""

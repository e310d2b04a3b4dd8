"""Which game and which screen are showing."""

"""What follows from the stored games. None of it is stored."""

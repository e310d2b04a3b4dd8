"""Pieces of markup that the board and the screens share."""

"""Pieces of markup that the board and the dialogs share."""

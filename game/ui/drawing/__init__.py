"""Putting the board and the open screen on the page, with movement and sound."""

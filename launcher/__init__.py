"""Serves the built game on this computer: the `yahtzee` command."""

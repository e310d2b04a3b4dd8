"""Saves, links, addresses, backups and CSV: text to values and back."""

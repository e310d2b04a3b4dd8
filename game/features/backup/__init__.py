"""Backups, the spreadsheet and printing."""

"""Dialogs that look back on games."""

"""Dialogs that start a game or write in one."""

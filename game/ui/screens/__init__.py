"""Dialogs over the board. Each module has a class `Screen`, imported when it first opens."""

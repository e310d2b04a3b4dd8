"""Races with friends far away: what their links open, and what goes back."""

"""Races with friends far away."""

"""Taps and keys, on their way to becoming actions."""

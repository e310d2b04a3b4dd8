"""Hints, the coach, the review, progress and drills."""

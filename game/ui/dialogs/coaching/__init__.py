"""The review, progress and the analysis board."""

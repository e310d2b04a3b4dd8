"""The first screen, as a function of a Board."""

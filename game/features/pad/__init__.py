"""The score pad, for people who roll real dice."""

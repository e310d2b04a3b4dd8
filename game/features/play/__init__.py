"""An ordinary game: setting one up, and the ladder of rivals."""

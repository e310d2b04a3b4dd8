"""Forms and notes that the screens of several features have."""

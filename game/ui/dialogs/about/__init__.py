"""The menu, help and settings."""

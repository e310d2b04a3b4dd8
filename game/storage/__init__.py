"""The one owner of stored games and settings, and the statistics over them."""

"""From what is showing to the page."""

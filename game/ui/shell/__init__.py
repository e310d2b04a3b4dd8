"""Input, routing and drawing: what scenes and dialogs live in."""

"""From the browser's events to actions, and on to whoever handles them."""

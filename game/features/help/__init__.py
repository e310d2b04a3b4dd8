"""How to play, the keys and the licences."""

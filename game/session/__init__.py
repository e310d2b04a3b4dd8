"""The game in hand: turn order, the coach, and which game an address opens."""

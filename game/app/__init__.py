"""Turn order, holds, undo, saves and statistics: everything that needs no browser."""

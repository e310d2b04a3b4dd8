"""What the coach puts on the board: hints, questions, remarks, steps and puzzles."""

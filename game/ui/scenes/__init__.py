"""What can be on the board: a game, the score pad, a step of a review, or a puzzle."""

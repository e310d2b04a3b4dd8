"""What the player can ask of the coach."""

from game.ui.actions.codec import Action


class ShowHint(Action):
    """Yes to a hint, whatever it costs."""


class CloseHint(Action):
    pass


class PickMove(Action):
    """Set up the hint's move at this place in its ranking."""

    place: int


class UnfoldMoves(Action):
    """Show the hint's ranking, or fold it away."""

    unfolded: bool


class DismissRemark(Action):
    pass


class ThinkAgain(Action):
    """Withdraw the move that the coach asked about."""


class HearCoach(Action):
    """Yes to the coach's question, whatever it costs."""


class Insist(Action):
    """Make the move that the coach asked about."""

    move: str

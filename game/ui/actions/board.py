"""Actions of the board, which the scene on it handles."""

from game.ui.actions.codec import Action


class RollDice(Action):
    rolls_left: int


class ToggleDie(Action):
    slot: int


class ScoreBox(Action):
    seat: int
    box: str
    points: int


class TakeBack(Action):
    """Undo, at this point of the game."""

    steps: int


class AnswerUndoWarning(Action):
    wanted: bool


class Skip(Action):
    """Have the computers finish their turns at once."""


class ViewSeat(Action):
    """Show this seat's column, where there is room for only one."""

    seat: int


class AskHint(Action):
    pass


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


class OpenReview(Action):
    pass


class ShareResult(Action):
    pass


class FoldResult(Action):
    """Have the result make way for the scorecard, or bring it back."""

    folded: bool


class ThinkAgain(Action):
    """Withdraw the move that the coach asked about."""


class HearCoach(Action):
    """Yes to the coach's question, whatever it costs."""


class Insist(Action):
    """Make the move that the coach asked about."""

    move: str


class AnswerBackupOffer(Action):
    wanted: bool


class AddDie(Action):
    """Tap a real die into the score pad."""

    repeatable = True
    face: int


class RemoveDie(Action):
    """Take one of this many dice off the score pad."""

    slot: int
    of: int


class ClearDice(Action):
    pass


class FewerRolls(Action):
    """Have the pad's hint reckon with one roll fewer, and round again from none to two."""

    repeatable = True


class StepOn(Action):
    """Go this many decisions on in a review, or back."""

    repeatable = True
    by: int


class Reveal(Action):
    """Give a puzzle's answer."""


class NextPuzzle(Action):
    index: int


class LeavePuzzles(Action):
    pass

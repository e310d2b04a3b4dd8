"""Actions of the board, which the scene on it handles."""

from game.engine.dice import DICE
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


class Explain(Action):
    """Say what the box with this id needs and pays; or with BONUS, how the bonus is won."""

    box: str


class AskHint(Action):
    pass


class EndingAction(Action):
    """An action of the result card, which the game's ending handles."""


class FoldResult(EndingAction):
    """Have the result make way for the scorecard, or bring it back."""

    folded: bool


TOGGLES = tuple(map(ToggleDie, range(DICE)))


BONUS = "bonus"

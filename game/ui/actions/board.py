"""Actions of the board, which the scene on it handles."""

from game.engine.dice import MOST_DICE
from game.engine.state import State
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


_TOGGLES = tuple(map(ToggleDie, range(MOST_DICE)))


BONUS = "bonus"


def toggles(state: State) -> tuple[ToggleDie, ...]:
    """An action for each die on the table."""
    return _TOGGLES[: len(state.dice)]

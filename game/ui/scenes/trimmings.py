"""What the board has from outside the game: the player's tastes, and their streak."""

from game.engine.dice import DICE
from game.ui.board.view import Board
from game.ui.shell.preferences import Preferences
from game.ui.shell.streak import StreakKeeper


class Trimmings:
    """Sorts the dice, hushes the rivals and adds the streak."""

    def __init__(self, preferences: Preferences, streaks: StreakKeeper) -> None:
        self._preferences = preferences
        self._streaks = streaks

    def onto(self, board: Board) -> Board:
        """The board as this player has it."""
        settings, order, said = self._preferences.settings, board.order, board.reaction
        if settings.sort and board.dice:
            order = tuple(sorted(range(DICE), key=board.dice.__getitem__))
        if said and not settings.reactions:
            said = said._replace(words="")
        return board._replace(order=order, reaction=said, streak=self._streaks.streak)

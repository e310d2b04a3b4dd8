"""The result of the daily game on the board, which may be an earlier day's."""

from game.model.game import Game
from game.ui.screens import daily


class Screen(daily.Screen):
    """Opened from the board's result."""

    def subject(self, todays: Game) -> Game:
        on_board = self.stage.session.game
        return on_board if on_board.mode.dated else todays

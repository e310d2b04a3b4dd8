"""A game with the game's own dice."""

from game.engine.dice import kept
from game.engine.state import Keep, Score
from game.features.play.learning import is_learning, with_lesson, with_offer
from game.model.game import Game
from game.ui.actions.board import RollDice, ScoreBox, Skip, ToggleDie
from game.ui.actions.codec import Action
from game.ui.board.view import Board
from game.ui.scenes.game_scene import GameScene


class DiceScene(GameScene):
    """A game with the dice on the screen. The coach, if it is on, sees each move first."""

    _told = ""

    def plain_board(self) -> Board:
        board = super().plain_board()
        if is_learning(self.ctx):
            return with_lesson(board, self._lesson())
        return with_offer(board) if self.ctx.is_first_visit else board

    def game_changed(self, before: Game | None) -> None:
        super().game_changed(before)
        if self.game.journal:
            self.ctx.is_first_visit = False
        if is_learning(self.ctx) and (text := self._lesson()) != self._told:
            self._told = text
            self.ctx.effects.say_next(text)

    def _lesson(self) -> str:
        from game.features.play.lessons import lesson

        return lesson(self.game)

    def handle(self, action: Action) -> None:
        game, session = self.game, self.ctx.session
        match action:
            case RollDice() if not game.state.dice:
                session.act(Game.roll)
            case RollDice():
                self.coach.attempt(Keep(kept(game.state.dice, game.held)))
            case ToggleDie(slot):
                session.act(lambda game: game.toggle(slot))
            case ScoreBox(box=box):
                self.coach.attempt(Score(box))
            case Skip():
                session.skip()
            case _:
                super().handle(action)

"""A game with the game's own dice."""

from game.engine.dice import kept
from game.engine.state import Keep, Score
from game.model.game import Game
from game.ui.actions.board import RollDice, ScoreBox, Skip, ToggleDie
from game.ui.actions.codec import Action
from game.ui.scenes.game_scene import GameScene


class DiceScene(GameScene):
    """A game with the dice on the screen. The coach, if it is on, sees each move first."""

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

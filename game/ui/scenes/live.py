"""What the scenes of the session's game share: undo, hints, the win meter and the ending."""

from typing import NamedTuple

from game.engine.state import State
from game.model.game import Game
from game.session.session import Session
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.board.view import Board
from game.ui.scenes.coaching.hints import Hints
from game.ui.scenes.coaching.meter import WinMeter
from game.ui.scenes.ending import Ending
from game.ui.scenes.trimmings import Trimmings
from game.ui.scenes.undoing import Undoing
from game.ui.shell.routing.scene import Scene


class Helpers(NamedTuple):
    """What adds to a game's board."""

    hints: Hints
    meter: WinMeter
    ending: Ending
    trimmings: Trimmings
    undoing: Undoing


class LiveScene(Scene):
    """Shows the session's game, and passes the player's moves to it."""

    def __init__(self, session: Session, helpers: Helpers) -> None:
        super().__init__()
        self.session = session
        self.hints, self.meter, self.ending, self.trimmings, self._undoing = helpers

    def board(self) -> Board:
        return self._undoing.onto(super().board())

    @property
    def has_layer(self) -> bool:
        return self.hints.unfolded

    def close_layer(self) -> None:
        self.hints.unfolded = False

    def analysed(self) -> None:
        self.hints.unfolded = True

    def position(self) -> State:
        """The state in which the person to move has to decide."""
        return self.session.game.state

    def game_changed(self, before: Game | None) -> None:
        self.viewed = None
        self.hints.follow(self.position())
        self.meter.game_changed()
        self.ending.game_changed(in_this_tab=before is not None)

    def linked(self, position: str) -> None:
        self.hints.show_for_link(self.position(), position)

    def handle(self, action: Action) -> None:
        match action:
            case actions.TakeBack():
                self._undoing.attempt()
            case actions.AnswerUndoWarning(wanted):
                self._undoing.answer(wanted=wanted)
            case actions.AskHint():
                self.hints.ask(self.position())
            case actions.ShowHint():
                self.hints.show(self.position())
            case actions.CloseHint():
                self.hints.close()
            case actions.PickMove(place):
                self.hints.pick(place)
            case actions.UnfoldMoves(unfolded):
                self.hints.unfolded = unfolded
            case actions.FoldResult(folded):
                self.ending.folded = folded
            case actions.AnswerBackupOffer(wanted):
                self.ending.answer_offer(wanted=wanted)
            case _:
                super().handle(action)

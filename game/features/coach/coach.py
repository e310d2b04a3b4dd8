"""The coach at a game's board."""

from importlib import import_module

from game.engine.state import Move
from game.features.coach import actions
from game.features.coach.hints import Hints
from game.features.coach.meter import WinMeter
from game.features.coach.questions import CoachQuestions
from game.features.coach.remarks import TurnRemarks
from game.model.game import Game
from game.model.origins import can_be_reviewed
from game.ui.actions.board import AskHint
from game.ui.actions.codec import Action, UnknownActionError
from game.ui.board.view import Board, Controls, Panel
from game.ui.context import Context
from game.ui.part import Part
from game.ui.scenes.game_scene import GameScene
from game.ui.widgets.markup import Html


class Coach(Part):
    """The coach at one game: its hint, questions, remarks and win meter."""

    def __init__(self, ctx: Context, scene: GameScene) -> None:
        super().__init__(ctx)
        self._scene = scene
        self.hints = Hints(ctx)
        self._questions = CoachQuestions(ctx)
        self._remarks = TurnRemarks(ctx)
        self._meter = WinMeter(ctx)

    @property
    def link(self) -> str:
        return self.hints.link_shown

    @property
    def has_layer(self) -> bool:
        return self.hints.unfolded

    def close_layer(self) -> None:
        self.hints.unfolded = False

    def panel(self, board: Board, tools: Html) -> Panel | None:
        return self._questions.panel() or self.hints.panel(board, tools) or self._remarks.panel

    def controls(self, controls: Controls) -> Controls:
        return self.hints.controls(controls)

    def chances(self) -> tuple[float, ...]:
        return self._meter.chances()

    def attempt(self, move: Move) -> None:
        self._questions.attempt(move)

    def warm_up(self) -> None:
        import_module("game.features.coach.hint_panel")

    def game_changed(self, before: Game | None) -> None:
        self.hints.follow(self._scene.position())
        self._meter.game_changed()
        self._questions.game_changed()
        if can_be_reviewed(self.game.origin, self.game.state.rules):
            self._remarks.game_changed(before)

    def handle(self, action: Action) -> None:
        match action:
            case AskHint():
                self._questions.withdraw()  # It may be praising the last move.
                self.hints.ask(self._scene.position())
            case actions.ShowHint():
                self.hints.show(self._scene.position(), instead_of=self._questions.withdraw())
            case actions.CloseHint():
                self.hints.close()
            case actions.PickMove(place):
                self.hints.pick(place)
            case actions.UnfoldMoves(unfolded):
                self.hints.unfolded = unfolded
            case actions.ThinkAgain():
                self._questions.withdraw()
            case actions.HearCoach():
                self._questions.hear()
            case actions.Insist():
                self._questions.insist()
            case actions.DismissRemark():
                self._remarks.dismiss()
            case _:
                raise UnknownActionError(action)

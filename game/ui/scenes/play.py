"""A game with the game's own dice."""

from collections.abc import Callable

from game.engine.dice import kept
from game.engine.state import Keep, Move, Score
from game.model.game import Game
from game.model.people import Person
from game.session import daily
from game.session.session import Session
from game.ui.actions import board as actions
from game.ui.actions.codec import Action
from game.ui.actions.page import DialogName
from game.ui.board.game_board import game_board
from game.ui.board.panels import sender_question
from game.ui.board.view import Board
from game.ui.scenes.coaching.questions import CoachQuestions
from game.ui.scenes.coaching.remarks import TurnRemarks
from game.ui.scenes.live import Helpers, LiveScene
from game.ui.text.status import welcome
from game.ui.text.words import _


class PlayScene(LiveScene):
    """Passes moves to the session, by way of the coach if that is on."""

    def __init__(
        self,
        session: Session,
        helpers: Helpers,
        coach: CoachQuestions,
        remarks: TurnRemarks,
        show_dialog: Callable[[DialogName], None],
    ) -> None:
        super().__init__(session, helpers)
        self.hints.set_up = self._set_up
        self._coach = coach
        self._remarks = remarks
        self._show_dialog = show_dialog
        self._sender: Person | None = None
        self._has_moved = self._has_shared = False

    def compose(self) -> Board:
        game, visiting = self.session.game, self.session.visiting
        board = self.ending.onto(self.trimmings.onto(game_board(game, visiting=visiting)))
        is_old = game.mode.dated and game.day != str(daily.today()) and not self._has_moved
        if game.mode.dated and not (visiting or is_old or self._has_shared):
            # Before it leads to the next game, the main button offers to share this one.
            board = board._replace(again=actions.ShareResult(), again_label=_("Share your result"))
        if self._sender and not game.journal:
            board = board._replace(coach=sender_question(self._sender, welcome(game)))
        return self._remarks.onto(self._coach.onto(self.hints.onto(self.meter.onto(board))))

    def ask_if_sender(self, sender: Person) -> None:
        self._sender = sender

    def game_changed(self, before: Game | None) -> None:
        super().game_changed(before)
        self._coach.game_changed()
        self._remarks.game_changed(before)
        self._has_moved |= before is not None

    def handle(self, action: Action) -> None:  # noqa: C901 - a line or two for each action
        game = self.session.game
        match action:
            case actions.RollDice() if not game.state.dice:
                self.session.act(Game.roll)
            case actions.RollDice():
                self._coach.attempt(Keep(kept(game.state.dice, game.held)))
            case actions.ToggleDie(slot):
                self.session.act(lambda game: game.toggle(slot))
            case actions.ScoreBox(box=box):
                self._coach.attempt(Score(box))
            case actions.Skip():
                self.session.skip()
            case actions.OpenReview():
                self._show_dialog(DialogName.REVIEW)
            case actions.ShareResult():
                self._has_shared = True
                self._show_dialog(DialogName.SHARE)
            case actions.ThinkAgain():
                self._coach.withdraw()
            case actions.HearCoach():
                self._coach.hear()
            case actions.Insist():
                self._coach.insist()
            case actions.ShowHint():
                self.hints.show(self.position(), instead_of=self._coach.withdraw())
            case actions.AskHint():
                self._coach.withdraw()  # The hint answers the coach's question.
                super().handle(action)
            case actions.DismissRemark():
                self._remarks.dismiss()
            case _:
                super().handle(action)

    def _set_up(self, move: Move) -> None:
        """Hold the dice that a move keeps."""
        game = self.session.game
        if isinstance(move, Keep) and move.faces != kept(game.state.dice, game.held):
            self.session.act(lambda game: game.keep(move.faces))

"""The base class of the scenes that show the session's game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from game.engine.state import Move, State
from game.model.game import Game
from game.ui import registry
from game.ui.actions.board import AnswerUndoWarning, EndingAction, Explain, TakeBack, ViewSeat
from game.ui.actions.codec import Action
from game.ui.board.game_board import DisplayOptions, game_board
from game.ui.board.panels import asking
from game.ui.board.view import Beside, Board, Controls, Panel, Prompt, Question
from game.ui.routing.scene import Scene
from game.ui.text.words import _
from game.ui.widgets.markup import NOTHING, Html

if TYPE_CHECKING:
    from game.ui.context import Context

if TYPE_CHECKING:
    from game.ui.scenes.ending import Ending


class GameCoach(Protocol):
    """What a game's scene needs of the coach."""

    @property
    def link(self) -> str:
        """The position link whose hint is on screen."""

    @property
    def has_layer(self) -> bool: ...

    def close_layer(self) -> None: ...

    def panel(self, board: Board, tools: Html) -> Panel | None:
        """What it has to say. `tools` go beside a hint's text."""

    def controls(self, controls: Controls) -> Controls:
        """These controls, with the Hint button as it now stands."""

    def chances(self) -> tuple[float, ...]:
        """Each seat's chance of winning, if the player wants to see them."""

    def attempt(self, move: Move) -> None:
        """Make a move, unless there is a question about it first."""

    def handle(self, action: Action) -> None: ...

    def game_changed(self, before: Game | None) -> None: ...

    def warm_up(self) -> None: ...


class GameScene(Scene):
    """A game on the board, with its Undo, its coach and its ending."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self.coach: GameCoach = registry.load(registry.COACH)(ctx, self)
        self.ending: Ending | None = None
        self.opening_question: Callable[[], Html] | None = None
        """A question that stands beside the card until the first move."""
        self._undo_asked_at: Game | None = None

    def compose(self) -> Board:
        board = self.plain_board()
        return board._replace(
            beside=self._beside(board),
            controls=self.coach.controls(board.controls),
            chances=self.coach.chances(),
            linked=self.coach.link,
        )

    def plain_board(self) -> Board:
        """The board without the coach and the result."""
        return self.board_of(self.game)

    def board_of(self, game: Game) -> Board:
        """A game's board, as this player's settings have it."""
        settings = self.ctx.preferences.settings
        options = DisplayOptions(settings.sort, settings.reactions)
        return game_board(game, options, visiting=self.ctx.session.visiting)

    def hint_tools(self) -> Html:
        """Buttons of this scene's own, to go beside a hint's text."""
        return NOTHING

    def position(self) -> State:
        """The state in which the person to move has to decide."""
        return self.game.state

    @property
    def has_layer(self) -> bool:
        return self.coach.has_layer

    def close_layer(self) -> None:
        self.coach.close_layer()

    def warm_up(self) -> None:
        self.coach.warm_up()

    def game_changed(self, before: Game | None) -> None:
        game, self.viewed = self.game, None
        self.coach.game_changed(before)
        if not game.state.over:
            self.ending = None
        elif self.ending and self.ending.finished == game.finished:
            self.ending.game_changed()
        else:
            kind = registry.load(registry.ending_path(game.origin))
            self.ending = kind(self.ctx, just_played=before is not None)

    def handle(self, action: Action) -> None:
        match action:
            case TakeBack() if self.game.ranked and not self.game.undo().ranked:
                self._undo_asked_at = self.game
            case TakeBack() | AnswerUndoWarning(wanted=True):
                self._undo_asked_at = None
                self.ctx.session.amend(Game.undo)
            case AnswerUndoWarning():
                self._undo_asked_at = None
            case EndingAction() if self.ending:
                self.ending.handle(action)
            case ViewSeat() | Explain():
                super().handle(action)
            case _:
                self.coach.handle(action)

    def _beside(self, board: Board) -> Beside:
        panel = self._undo_question() or self.coach.panel(board, self.hint_tools())
        if self.ending:
            return self.ending.result(board, panel)
        if self.opening_question and not (panel or self.game.journal):
            return Prompt(self.opening_question())
        return panel or board.beside

    def _undo_question(self) -> Question | None:
        """Before an Undo that would stop the game from counting. A rival may play on meanwhile."""
        asked_at, game = self._undo_asked_at, self.game
        if not (asked_at and asked_at.last_box == game.last_box and game.can_undo):
            return None
        undo = AnswerUndoWarning(wanted=True), _("Undo anyway")
        leave = AnswerUndoWarning(wanted=False), _("Leave it")
        return asking(self._undo_warning(), leave, undo)

    def _undo_warning(self) -> str:
        if self.game.friends_game:
            return _(
                "If you undo now, your friend is told, and it won't count for your high scores."
            )
        return _("If you undo now, this game won't count for your high scores.")

"""The base class of scenes."""

from game.engine.state import State
from game.model.game import Game
from game.ui import registry
from game.ui.actions.board import Explain, ViewSeat
from game.ui.actions.codec import Action, UnknownActionError
from game.ui.board.view import Board
from game.ui.part import Part
from game.ui.widgets.markup import Html


class Scene(Part):
    """What is on the board: a game, a puzzle, a step of a review or the analysis board."""

    viewed: int | None = None
    """The seat that the player asked to see, where the card shows one at a time."""

    def board(self) -> Board:
        """The board now. It is called at every drawing, and must change nothing."""
        board = self.compose()._replace(corner=self.corner_button())
        if board.question:  # Nothing else can be done until it is answered.
            greyed = board.controls._replace(roll=None, undo=None, hint=None, review=None)
            board = board._replace(controls=greyed, dice=board.dice._replace(actions=()))
        return board if self.viewed is None else board._replace(viewed=self.viewed)

    def compose(self) -> Board:
        """The board as the scene would have it."""
        raise NotImplementedError

    def corner_button(self) -> Html:
        """The button at the far end of the top bar."""
        button: Html = registry.load(registry.CORNER_BUTTON)(self.ctx)
        return button

    def position(self) -> State:
        """The state that a position link to this scene holds."""
        raise NotImplementedError

    def handle(self, action: Action) -> None:
        """Do what a control asks for. Subclasses pass on what they don't know."""
        match action:
            case ViewSeat(seat):
                self.viewed = None if seat == self.viewed else seat
            case Explain(box):
                from game.ui.explanations import explanation

                self.ctx.notices.add(explanation(box, self.board(), self.game.record))
            case _:
                raise UnknownActionError(action)

    @property
    def has_layer(self) -> bool:
        """Whether something lies over the board that the browser's Back should take away."""
        return False

    def close_layer(self) -> None:
        """Take it away."""

    def game_changed(self, before: Game | None) -> None:
        """The session's game changed, or the settings did. `before` is for a move in this tab."""

    def warm_up(self) -> None:
        """Use an idle moment to load what the scene may soon need."""

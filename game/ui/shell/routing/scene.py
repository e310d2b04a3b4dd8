"""What every scene has in common."""

from game.engine.state import State
from game.model.game import Game
from game.model.people import Person
from game.ui.actions.board import ViewSeat
from game.ui.actions.codec import Action, UnknownActionError
from game.ui.board.view import Board


class Scene:
    """Says what the board shows, and handles the board's actions."""

    def __init__(self) -> None:
        self.viewed: int | None = None
        """The seat that the player asked to see, where the card shows one at a time."""

    def board(self) -> Board:
        """The board now. Asking changes nothing."""
        board = self.compose()
        return board if self.viewed is None else board._replace(viewed=self.viewed)

    def compose(self) -> Board:
        """The board as the scene would have it."""
        raise NotImplementedError

    def position(self) -> State:
        """The state that a position link to this scene holds."""
        raise NotImplementedError

    def handle(self, action: Action) -> None:
        """Do what a control asks for. Subclasses pass on what they don't know."""
        if not isinstance(action, ViewSeat):
            raise UnknownActionError(action)
        self.viewed = action.seat

    @property
    def has_layer(self) -> bool:
        """Whether something lies over the board that the browser's Back should take away."""
        return False

    def close_layer(self) -> None:
        """Take it away."""

    def game_changed(self, before: Game | None) -> None:
        """The session's game changed, or the settings did. `before` is for a move in this tab."""

    def ask_if_sender(self, sender: Person) -> None:
        """Ask beside the card, until the first move, whether the player is this person."""

    def linked(self, position: str) -> None:
        """The game was opened by this position link."""

    def analysed(self) -> None:
        """That link was made on the analysis board, by someone who wants to see every move."""

"""Undo, and the question before one that would unrank the game."""

from collections.abc import Callable

from game.model.game import Game
from game.session.session import Session
from game.ui.board.panels import undo_warning, undo_warning_sentence
from game.ui.board.view import Board


class Undoing:
    """Most are free, and are done at once."""

    def __init__(self, session: Session, announce: Callable[[str], None]) -> None:
        self._session = session
        self._announce = announce
        self._asked_about: Game | None = None

    def onto(self, board: Board) -> Board:
        """The board with the question, until it is answered or the game moves on."""
        game = self._session.game
        is_asking = (
            self._asked_about and self._asked_about.journal == game.journal and game.can_undo
        )
        if not is_asking:
            return board
        return board._replace(coach=undo_warning(game.mode), remarking=False)

    def attempt(self) -> None:
        """Undo, or ask first."""
        game = self._session.game
        if game.ranked and not game.undo().ranked:
            self._asked_about = game
            self._announce(undo_warning_sentence(game.mode))
        else:
            self._session.amend(Game.undo)

    def answer(self, *, wanted: bool) -> None:
        """Put the question away, and undo if that is still wanted."""
        self._asked_about = None
        if wanted:
            self._session.amend(Game.undo)

"""Holds a roll's result back while its dice are in the air. The game itself has long moved on."""

from collections.abc import Callable
from functools import partial

from game.engine.dice import DICE, NONE_HELD
from game.engine.state import Roll
from game.model.game import Game
from game.session.session import Session
from game.ui.board.view import Board
from game.ui.platform import Motion
from game.ui.text.status import turn_line


class Throws:
    """A throw begins with a roll in this tab, and ends as it lands, at a tap, or at any move."""

    def __init__(self, motion: Motion, session: Session) -> None:
        self._motion = motion
        self._session = session
        self._thrown: Game | None = None
        """The game as the roll left it."""
        self._is_launched = False
        self.on_launch: Callable[[list[float]], None] = lambda _landings: None
        """Is told in how many seconds each die will land."""
        self.on_landing: Callable[[], None] = lambda: None
        """Is called when the dice have landed by themselves."""

    @property
    def in_the_air(self) -> bool:
        """Whether there is a result to hold back."""
        return self._thrown is not None

    def game_changed(self, before: Game | None) -> None:
        """Notice a roll, or a move that overtakes the dice."""
        session = self._session
        game, events = session.game, session.game.record.events
        if self._thrown and self._thrown.record != game.record:
            self.cut_short()
        rolled = before and len(events) > len(before.record.events) and isinstance(events[-1], Roll)
        is_skipped = session.busy and session.hurried
        if rolled and session.pace != "instant" and not is_skipped and self._motion.is_wanted():
            self._thrown, self._is_launched = game, False

    def onto(self, board: Board, last: Board) -> Board:
        """The board without what would give the result away. `last` is the one on screen."""
        if not self._thrown:
            return board
        return board._replace(
            flying=True,
            status=turn_line(self._thrown),
            urgent=False,
            held=self._thrown.held,
            order=last.order,
            chances=last.chances,
            coach=board.coach and last.coach,
            remarking=bool(board.coach) and last.remarking,
            marked_dice=NONE_HELD,
            marked_box="",
            can_score=False,
            can_hold=False,
            can_roll=False,
            can_hint=False,
        )

    def drawn(self, board: Board, last: Board) -> None:
        """These dice are now on the page: throw them, or slide them into their new order."""
        if self._thrown and not self._is_launched:
            self._is_launched = True
            faces = tuple(0 if board.held[slot] else board.dice[slot] for slot in board.order)
            self.on_launch(self._motion.throw(faces, partial(self._landed, self._thrown)))
        elif last.flying and board.dice and board.order != last.order:
            self._motion.slide([last.order.index(board.order[at]) - at for at in range(DICE)])

    def cut_short(self) -> None:
        """End the throw, and whatever else is moving."""
        self._thrown = None
        self._motion.finish()

    def _landed(self, thrown: Game) -> None:
        if thrown is self._thrown:
            self._thrown = None
            self.on_landing()

"""What a review's steps and puzzles share."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.record import HUMAN, Player
from game.model.modes import POSITION
from game.model.players import seated
from game.ui.board.view import OVER, Board
from game.ui.shell.routing.scene import Scene
from game.ui.text.extra import extra_note
from game.ui.text.names import player_names


class Company(NamedTuple):
    """Who sits at the table of a position."""

    players: tuple[Player, ...]
    names: tuple[str, ...]

    @classmethod
    def nameless(cls, count: int) -> "Company":
        """That many people."""
        players = seated([(HUMAN, "")] * count)
        return cls(players, player_names(players, POSITION))


class DecisionScene(Scene):
    """Shows one position at a time, outside any game."""

    def __init__(self, company: Company, label: str, say: Callable[[str], None]) -> None:
        super().__init__()
        self._company = company
        self._label = label
        self.say = say

    def sentence(self) -> str:
        """What a screen reader hears as the position comes up."""
        raise NotImplementedError

    def bare_board(self) -> Board:
        """The position as the player had it."""
        state = self.position()
        note = extra_note(state)
        return Board(
            *self._company,
            state,
            OVER,
            status=note,
            urgent=bool(note),
            viewed=state.seat,
            dice=state.dice,
            standing=self._label,
        )

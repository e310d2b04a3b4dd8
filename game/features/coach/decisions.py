"""What a review's steps and puzzles share."""

from typing import NamedTuple

from game.engine.record import HUMAN, Player
from game.model.origins import PositionGame
from game.model.players import seated
from game.ui.board.view import OVER, Board, DiceRow
from game.ui.context import Context
from game.ui.routing.scene import Scene
from game.ui.text.extra import extra_note
from game.ui.text.names import player_names


class Players(NamedTuple):
    """Who sits at the table of a position."""

    players: tuple[Player, ...]
    names: tuple[str, ...]

    @classmethod
    def nameless(cls, count: int) -> "Players":
        """That many people."""
        players = seated([(HUMAN, "")] * count)
        return cls(players, player_names(players, PositionGame()))


class DecisionScene(Scene):
    """The base class of puzzles and review steps: one position, outside any game."""

    def __init__(self, ctx: Context, players: Players, label: str) -> None:
        super().__init__(ctx)
        self._players = players
        self._label = label
        self.say = ctx.platform.page.announce

    def sentence(self) -> str:
        """What a screen reader hears as the position comes up."""
        raise NotImplementedError

    def bare_board(self) -> Board:
        """The position as the player had it."""
        state = self.position()
        note = extra_note(state)
        return Board(
            *self._players,
            state,
            OVER,
            status=note,
            urgent=bool(note),
            viewed=state.seat,
            dice=DiceRow(state.dice),
            unranked_label=self._label,
        )

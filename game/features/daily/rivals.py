"""A daily game beside the five rivals' games on the same dice."""

from typing import NamedTuple

from game.model.game import Game
from game.session.completion import game_of
from game.session.tables import Tables
from game.strategy.levels import LEVELS
from game.ui.text.words import _
from game.ui.widgets.badges import all_rivals
from game.ui.widgets.markup import Html, h


class AgainstRivals(NamedTuple):
    """The player's score, and each level's."""

    own: int
    scores: tuple[int, ...]

    @classmethod
    async def of(cls, game: Game, tables: Tables) -> "AgainstRivals":
        """For a finished game. Raises RefusedError if the table cannot be had."""
        table = await tables.values(game.state.rules)
        games = [await game_of(level, game.record, table) for level in LEVELS]
        return cls(game.state.card.total, tuple(each.state.card.total for each in games))

    @property
    def beaten(self) -> list[str]:
        """The levels that scored less."""
        return [level for level, score in zip(LEVELS, self.scores, strict=True) if score < self.own]

    def sentence(self) -> str:
        """How many were beaten."""
        return _(
            "You beat {beaten} of {all} on the same dice.", beaten=len(self.beaten), all=len(LEVELS)
        )

    def html(self) -> Html:
        """That sentence, over the rivals and their scores."""
        return h(
            "div.against", h("p", h("b", self.sentence())), all_rivals(self.beaten, self.scores)
        )

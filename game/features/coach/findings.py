"""A finished game's review, as far as it has been worked out."""

from game.model.game import Game
from game.model.origins import is_own
from game.model.players import has_chances
from game.session.tables import Tables
from game.storage.store import GameStore
from game.strategy.bonuses import Bonuses
from game.strategy.coach.review import SeatReview, review, weigh_wins, win_chances
from game.strategy.table import Table
from game.ui.tasks import Tasks
from game.ui.text.names import player_names, your_seat


class GameReview:
    """The review of one game, as far as it has been worked out.

    The points come first. Grades wait for the chances of winning, which can change them.
    """

    def __init__(self, game: Game) -> None:
        self.game, self.record = game, game.shown
        players = self.record.players
        self.names = player_names(players, game.origin)
        self._is_contest = has_chances(self.record)
        self.table: Table | None = None
        self.bonuses: Bonuses | None = None
        self.seats: list[SeatReview] = []
        self.is_graded = not self._is_contest
        self.wins: list[tuple[float, ...]] = []
        self.you = your_seat(players, game.origin)
        """The seat of whoever is reading, if that is known."""

    @property
    def is_whole(self) -> bool:
        """Whether there is nothing more to find."""
        return bool(self.seats and self.bonuses) and (bool(self.wins) or not self._is_contest)

    @property
    def first_seat(self) -> int:
        """Whose game to show first."""
        people = (seat for seat, player in enumerate(self.record.players) if player.human)
        return next(people, 0) if self.you is None else self.you

    async def work_out(self, games: GameStore, tables: Tables, tasks: Tasks) -> None:
        """Find what is still missing. Raises RefusedError without the table."""
        rules = self.record.state.rules
        if self.you is None and not is_own(self.game.origin):
            roster = games.people.read()
            people = [roster.find(player.person) for player in self.record.players]
            self.you = people.index(roster.me) if roster.me in people else None
        self.table, self.bonuses = await tables.for_coach(rules)
        self.seats = self.seats or await review(self.record, self.table)
        if self._is_contest:
            tasks.ctx.painter.request()
            await tasks.painted()
            odds = await tables.odds_soon(rules)
            if odds:
                await weigh_wins(self.seats, self.record, odds)
            self.is_graded = True
            if odds:
                self.wins = await win_chances(self.record, odds)

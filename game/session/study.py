"""A player's mistakes across their recent games, sorted into habits."""

import asyncio
from collections.abc import Callable, Sequence

from game.session.tables import Tables
from game.storage.stats.statistics import Result
from game.storage.store import GameStore
from game.strategy.coach.advice import plays_to_win
from game.strategy.coach.review import Decision, decisions_of

_GAMBLING_TURNS = 5  # Before a player's last turns a gamble is too rare to be worth the search.


class Study:
    """The search for habits in a player's games. It reads each game once in a visit."""

    def __init__(self, games: GameStore, tables: Tables) -> None:
        self._games = games
        self._tables = tables
        self._known: dict[tuple[str, int, int], list[Decision]] = {}

    async def decisions(
        self, results: Sequence[Result], on_progress: Callable[[int], None]
    ) -> list[list[Decision]]:
        """The person's decisions in each game. Raises RefusedError without the game or a table."""
        found = []
        for done, result in enumerate(results):
            key = (result.game.id, result.game.finished, result.place)
            if key not in self._known:
                on_progress(done)
                self._known[key] = await self._go_through(result)
            found.append(self._known[key])
        return found

    async def _go_through(self, result: Result) -> list[Decision]:
        game = await self._games.find(result.game.id)
        if not game:
            return []  # Another tab has just deleted it.
        rules = game.state.rules
        decisions = await decisions_of(game.record, await self._tables.values(rules), result.place)
        late = [
            place
            for place, each in enumerate(decisions)
            if each.faulty and each.state.card.turns_left <= _GAMBLING_TURNS
        ]
        if late and game.record.is_contest and (odds := await self._tables.odds_soon(rules)):
            for place in late:
                await asyncio.sleep(0)
                state, move, best, *_rest = decisions[place]
                to_win = plays_to_win(odds, state, move, best)
                decisions[place] = decisions[place]._replace(to_win=to_win)
        return decisions

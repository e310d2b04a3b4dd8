"""The solved tables, fetched when they are first needed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

from game.engine.errors import MalformedError, RefusedError
from game.engine.record import Player
from game.engine.rules import Rules
from game.strategy.evaluators import evaluator, open_table
from game.strategy.files import bonuses_file, odds_file, table_file
from game.strategy.levels import needs_odds

if TYPE_CHECKING:
    from game.strategy.bonuses import Bonuses
    from game.strategy.odds import Odds
    from game.strategy.solved_table import SolvedTable
    from game.strategy.table import Table

Fetch = Callable[[str], Awaitable[bytes]]
_MOMENT_SECONDS = 1.5


class LoadError(RefusedError):
    """A table could not be loaded. `has_arrived` says whether a later try has brought it."""

    def __init__(self, cause: str, has_arrived: Callable[[], bool], **facts: object) -> None:
        super().__init__(cause, **facts)
        self.has_arrived = has_arrived


class RivalLoadError(LoadError):
    """A table that a computer needs in order to play could not be loaded."""


class Tables:
    """The tables that have been loaded. A failed load raises LoadError; the next call tries again.

    `fetch` raises OSError. Strategy modules can be imported only once it has given something.
    """

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._values_lock = asyncio.Lock()
        self._odds_lock = asyncio.Lock()
        self._bonuses_lock = asyncio.Lock()
        self._loading: set[asyncio.Future[None]] = set()
        self.was_refused = False
        """Whether the last fetch failed."""
        self.loaded_values: dict[Rules, Table] = {}
        self.loaded_odds: dict[Rules, Odds] = {}
        self.loaded_bonuses: dict[Rules, Bonuses] = {}

    async def values(self, rules: Rules) -> "Table":
        """The table of best-average play."""
        if not evaluator(rules).has_values:
            raise RefusedError("people-only")
        async with self._values_lock:
            if rules not in self.loaded_values:
                with self._loading_file(lambda: rules in self.loaded_values):
                    data = await self._fetch(table_file(rules))
                    self.loaded_values[rules] = open_table(rules, data)
        return self.loaded_values[rules]

    async def warm_up(self, rules: Rules) -> None:
        """Do in small steps what the first hint or computer's move would otherwise wait for."""
        table = await self.values(rules)
        await asyncio.sleep(0)
        from game.strategy.turn import warm_up

        await warm_up(table)

    async def odds(self, rules: Rules) -> "Odds":
        """The data behind chances of winning, for rules that have it."""
        table = cast("SolvedTable", await self.values(rules))
        async with self._odds_lock:
            if rules not in self.loaded_odds:
                from game.strategy.odds import Odds

                with self._loading_file(lambda: rules in self.loaded_odds):
                    self.loaded_odds[rules] = Odds(table, await self._fetch(odds_file(rules)))
        return self.loaded_odds[rules]

    async def bonuses(self, rules: Rules) -> "Bonuses":
        """The data behind the coach's reasons."""
        table = await self.values(rules)
        async with self._bonuses_lock:
            if rules not in self.loaded_bonuses:
                self.loaded_bonuses[rules] = await self._read_bonuses(table)
        return self.loaded_bonuses[rules]

    async def for_coach(self, rules: Rules) -> "tuple[Table, Bonuses | None]":
        """The table; and the data for reasons, unless that fails to come within a moment."""
        table = await self.values(rules)
        if rules not in self.loaded_bonuses:
            await self._wait_briefly(self.bonuses(rules))
        return table, self.loaded_bonuses.get(rules)

    async def values_soon(self, rules: Rules) -> "Table | None":
        """The table, unless it fails to come within a moment."""
        if rules not in self.loaded_values:
            await self._wait_briefly(self.values(rules))
        return self.loaded_values.get(rules)

    async def odds_soon(self, rules: Rules) -> "Odds | None":
        """The data behind chances of winning, unless it fails to come within a moment."""
        if evaluator(rules).is_exact and rules not in self.loaded_odds:
            await self._wait_briefly(self.odds(rules))
        return self.loaded_odds.get(rules)

    async def for_level(self, level: str, rules: Rules, seats: int) -> "tuple[Table, Odds | None]":
        """What a computer plays from. Raises RivalLoadError without it."""
        try:
            table = await self.values(rules)
            return table, await self.odds(rules) if needs_odds(level) and seats > 1 else None
        except LoadError as error:
            if error.cause == "table-unavailable":
                raise RivalLoadError(
                    "level-unavailable", error.has_arrived, level=level, rules=rules.id
                ) from error
            raise

    async def for_players(self, players: Sequence[Player], rules: Rules) -> None:
        """Load all that the computers among these players will need, as `for_level` does."""
        for player in players:
            if player.computer:
                await self.for_level(player.kind, rules, len(players))

    async def _read_bonuses(self, table: "Table") -> "Bonuses":
        from game.strategy.bonuses import Bonuses, SolvedBonuses

        rules = table.rules
        if not evaluator(rules).is_exact:
            return Bonuses(table)
        with self._loading_file(lambda: rules in self.loaded_bonuses):
            return SolvedBonuses(cast("SolvedTable", table), await self._fetch(bonuses_file(rules)))

    async def _wait_briefly(self, loading: Awaitable[object]) -> None:
        """The loading goes on, for whoever asks next."""

        async def load() -> None:
            with suppress(RefusedError):
                await loading

        task = asyncio.ensure_future(load())
        self._loading.add(task)
        task.add_done_callback(self._loading.discard)
        await asyncio.wait([task], timeout=_MOMENT_SECONDS)

    @contextmanager
    def _loading_file(self, has_arrived: Callable[[], bool]) -> Iterator[None]:
        self.was_refused = False
        try:
            yield
        except OSError as error:
            self.was_refused = True
            raise LoadError("table-unavailable", has_arrived) from error
        except MalformedError as error:
            raise LoadError("bad-table", has_arrived) from error

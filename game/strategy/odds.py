"""Chances of winning. A draw is shared equally among those who drew.

Everyone is taken to play for the best average, except that the player to move finishes the turn
in hand with the best chance of winning. On the game's last turn the chances are exact.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.card import Card
from game.engine.state import Move, State
from game.strategy.forecast import Forecasts
from game.strategy.solved_table import SolvedTable
from game.strategy.turn import Turn
from game.strategy.winners import Contender, Target, shares

POINT_WORTH = 1e-4
"""The chance of winning that a point is worth for its own sake, to one who plays to win.

Where a game is all but decided, this outweighs the noise in the forecasts and keeps play sensible.
"""

_TIE_BREAK = 1e-9  # The same on the last turn, where chances are exact and points only break ties.


class _Turns(NamedTuple):
    """One turn valued two ways: for the chances that are shown, and for choosing a move."""

    by_chance: Turn
    to_play: Turn


class Odds:
    """Win chances under one rule set, from the contents of its `odds_file`.

    Raises MalformedError if the data is damaged or does not belong to the table.
    """

    def __init__(self, table: SolvedTable, data: bytes) -> None:
        self.table = table
        self._forecasts = Forecasts(table, data)
        self._turns = lru_cache(maxsize=32)(self._analyse)

    def chances(self, state: State) -> tuple[float, ...]:
        """Each seat's chance of winning, in any state. They add up to 1."""
        if state.dice or _is_last_turn(state.cards):
            return self._chances_in_turn(state)
        return shares([self._runner(card) for card in state.cards])

    def moves(self, state: State) -> list[tuple[Move, float]]:
        """Every legal move with the mover's chance of winning after it, best first."""
        return self.turn(state).moves(state.dice, state.rolls_left) if state.dice else []

    def turn(self, state: State) -> Turn:
        """The turn in hand, valued by the mover's chance of winning."""
        return self._turns(state.cards, state.seat).by_chance

    def playing_to_win(self, state: State) -> Turn:
        """The turn in hand, valued by the chance of winning and, far behind that, by points."""
        return self._turns(state.cards, state.seat).to_play

    def _analyse(self, cards: tuple[Card, ...], seat: int) -> _Turns:
        """This seat's turn against the other cards as they stand."""
        target = Target([self._runner(card) for card in cards[:seat] + cards[seat + 1 :]])
        point = _TIE_BREAK if _is_last_turn(cards) else POINT_WORTH

        @cache
        def chance(card: Card) -> float:
            return target.chance(self._runner(card))

        def liking(card: Card) -> list[float]:
            return [chance(card) + point * self.table.expected(card)]

        return _Turns(Turn(cards[seat], lambda card: [chance(card)]), Turn(cards[seat], liking))

    def _runner(self, card: Card) -> Contender:
        return Contender(card.total, self._forecasts.of(card))

    def _chances_in_turn(self, state: State) -> tuple[float, ...]:
        """The mover's chance from the solved turn; the others share the rest by prospects."""
        own = self.turn(state).value(state.dice, state.rolls_left)
        others = [1.0] * (len(state.cards) - 1)
        if len(others) > 1:
            runners = [self._runner(card) for card in state.cards]
            runners[state.seat] = self._after_best_play(state)
            others = list(shares(runners))
            del others[state.seat]
        total = sum(others)
        chances = [(1 - own) * (share / total if total else 1 / len(others)) for share in others]
        chances.insert(state.seat, own)
        return tuple(chances)

    def _after_best_play(self, state: State) -> Contender:
        """The mover's prospects, over all the ways in which this turn can end."""
        mixed: list[float] = []
        for placement, chance in self.turn(state).endings(state.dice, state.rolls_left).items():
            total, forecast = self._runner(state.card.after(placement))
            start = total - state.card.total
            mixed += [0.0] * (start + len(forecast) - len(mixed))
            for points, parts in enumerate(forecast, start):
                mixed[points] += chance * parts
        return Contender(state.card.total, tuple(mixed))


def _is_last_turn(cards: tuple[Card, ...]) -> bool:
    """Whether only one box is open in the whole game."""
    return sum(card.turns_left for card in cards) == 1

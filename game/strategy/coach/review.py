"""A finished game, split into luck and play: par + luck - mistakes = score."""

import asyncio
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine.dice import kept
from game.engine.record import Record
from game.engine.state import Event, Keep, Move, Roll, Score, State
from game.strategy.coach.advice import EQUAL, plays_to_win
from game.strategy.coach.rounding import rounded_to_add_up
from game.strategy.levels import needs_odds
from game.strategy.table import Table
from game.strategy.turn import best_average, think_ahead

if TYPE_CHECKING:
    from game.strategy.odds import Odds

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder", "to-win"]

GRADES: tuple[tuple[float, Grade], ...] = (
    (8, "blunder"),
    (3, "mistake"),
    (1, "inaccuracy"),
    (EQUAL, "good"),
)
"""The least loss, in points, for each grade below "best"."""


class Cause(Enum):
    """What can put one player ahead of another."""

    OWN_LUCK = auto()
    OTHERS_LUCK = auto()
    OWN_CHOICES = auto()
    OTHERS_CHOICES = auto()
    START = auto()


class Decision(NamedTuple):
    """A choice, judged on what was known when it was made."""

    state: State
    move: Move
    best: Move
    lost: float
    to_win: bool = False
    """It gave up points for a better chance of winning."""

    @property
    def grade(self) -> Grade:
        """How good the move was."""
        if self.to_win:
            return "to-win"
        return next((grade for least, grade in GRADES if self.lost >= least), "best")

    @property
    def faulty(self) -> bool:
        """Whether it is worth another try."""
        return self.grade in ("inaccuracy", "mistake", "blunder")


class Swing(NamedTuple):
    """A change in the expected final score: by a roll's luck, or by a decision."""

    round: int
    by_luck: bool
    change: float
    expected: float


class SeatReview(NamedTuple):
    """One player's game. `par` is what best-average play expects from where they started."""

    par: float
    score: int
    decisions: list[Decision]
    swings: list[Swing]

    @property
    def luck(self) -> float:
        """The sum, roll by roll, of what the dice did to the expected score."""
        return sum(swing.change for swing in self.swings if swing.by_luck)

    @property
    def mistakes(self) -> float:
        """The points that decisions gave away."""
        return sum(decision.lost for decision in self.decisions)

    def rounded(self) -> tuple[float, float, float]:
        """Par, luck and mistakes in hundredths that still add up to the score.

        Three roundings can leave a hundredth over; it goes to luck.
        """
        par, luck, mistakes = round(self.par, 2), round(self.luck, 2), round(self.mistakes, 2)
        over = round(par + luck - mistakes - self.score, 2)
        return par, round(luck - over, 2) if abs(over) < 0.015 else luck, mistakes

    def worst(self, most: int) -> list[Decision]:
        """The costliest mistakes, worst first."""
        faulty = [decision for decision in self.decisions if decision.faulty]
        return sorted(faulty, key=lambda decision: -decision.lost)[:most]


async def review(record: Record, table: Table) -> list[SeatReview]:
    """Each seat's review of a game played with the game's own dice."""
    seats = [
        SeatReview(_par(table, record.start, seat), card.total, [], [])
        for seat, card in enumerate(record.state.cards)
    ]
    for state, event in record.steps():
        await think_ahead(table, state)
        _judge(seats[state.seat], table, state, event)
        if isinstance(event, Score):
            await asyncio.sleep(0)
    return seats


async def decisions_of(record: Record, table: Table, seat: int) -> list[Decision]:
    """One seat's decisions. The page gets to answer taps after every turn."""
    decisions = []
    for state, event in record.steps():
        if state.seat == seat and state.dice:
            await think_ahead(table, state)
            decisions.append(_decision(table, state, event))
        if isinstance(event, Score):
            await asyncio.sleep(0)
    return decisions


def last_turn(record: Record, table: Table) -> list[Decision]:
    """The decisions of the turn that filled the last box."""
    ended = record.fillings[-1].before
    return [
        _decision(table, state, event)
        for state, event in record.steps()
        if state.dice and state.cards == ended.cards
    ]


async def weigh_wins(seats: list[SeatReview], record: Record, odds: "Odds") -> None:
    """Mark the decisions that gave up points for the chance of winning, as all Champion's do."""
    for seat, player in zip(seats, record.players, strict=True):
        for index, decision in enumerate(seat.decisions):
            if decision.lost >= EQUAL:
                state, move, best, *_rest = decision
                to_win = needs_odds(player.kind) or plays_to_win(odds, state, move, best)
                seat.decisions[index] = decision._replace(to_win=to_win)
                await asyncio.sleep(0)


async def win_chances(record: Record, odds: "Odds") -> list[tuple[float, ...]]:
    """Every seat's chance of winning at the start and after each turn."""
    chances = [odds.chances(record.start)]
    for state, event in record.steps():
        if isinstance(event, Score):
            chances.append(odds.chances(state.apply(event)))
            await asyncio.sleep(0)
    return chances


def margin_causes(own: SeatReview, other: SeatReview) -> dict[Cause, float]:
    """What each cause added to one player's lead, in whole points that add up to it."""
    causes = {
        Cause.OWN_LUCK: own.luck,
        Cause.OTHERS_LUCK: -other.luck,
        Cause.OWN_CHOICES: -own.mistakes,
        Cause.OTHERS_CHOICES: other.mistakes,
    }
    start = {Cause.START: own.par - other.par} if own.par != other.par else {}
    return rounded_to_add_up(causes | start)


def _par(table: Table, start: State, seat: int) -> float:
    """The final score to expect at the start, counting any dice that the seat starts with."""
    card = start.cards[seat]
    if start.dice and seat == start.seat:
        return best_average(table, card).value(start.dice, start.rolls_left)
    return table.expected(card)


def _decision(table: Table, state: State, event: Event) -> Decision:
    move = Keep(kept(state.dice, event.held)) if isinstance(event, Roll) else Score(event.box)
    moves = best_average(table, state.card).moves(state.dice, state.rolls_left)
    best, most = moves[0]
    return Decision(state, move, best, most - dict(moves)[move])


def _judge(seat: SeatReview, table: Table, state: State, event: Event) -> None:
    """Add to the review the decision behind an event and, for a roll, the luck in it."""
    turn = best_average(table, state.card)
    number = state.card.turns_played + 1
    if state.dice:
        decision = _decision(table, state, event)
        expected = turn.value(state.dice, state.rolls_left) - decision.lost
        seat.decisions.append(decision)
        seat.swings.append(Swing(number, by_luck=False, change=-decision.lost, expected=expected))
    else:
        expected = table.expected(state.card)
    if isinstance(event, Roll):
        after = turn.value(event.faces, state.rolls_left - 1)
        seat.swings.append(Swing(number, by_luck=True, change=after - expected, expected=after))

"""The computer's choice of move. It sees the cards and dice as a person does, never the seed."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from game.engine.card import Card
from game.engine.errors import IllegalError, MalformedError
from game.engine.state import Move, State
from game.strategy.levels import LEVELS, needs_odds
from game.strategy.styles import STYLES, Style
from game.strategy.table import Table
from game.strategy.turn import Turn, best_average

if TYPE_CHECKING:
    from game.strategy.odds import Odds


def choose(level: str, state: State, table: Table, odds: "Odds | None") -> Move:
    """The move that a level makes once the dice are rolled: a pure function of its arguments.

    A level that needs odds raises MalformedError without them; it never plays on more weakly.
    """
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}")
    if not state.dice:
        raise IllegalError("roll-first")
    if level in STYLES:
        return _styled_move(STYLES[level], state, table)
    if needs_odds(level) and len(state.cards) > 1:
        if odds is None:
            raise MalformedError("bad-table")
        turn = odds.playing_to_win(state)
    else:
        turn = best_average(table, state.card)
    return turn.moves(state.dice, state.rolls_left)[0][0]


def _styled_move(style: Style, state: State, table: Table) -> Move:
    """The move that looks best to this style, of those that are not plainly bad."""
    card, dice = state.card, state.dice
    exact = best_average(table, card).moves(dice, state.rolls_left)
    sensible = {move for move, value in exact if value >= exact[0][1] - style.worst_slip}
    rolls = min(state.rolls_left, style.rolls_ahead)
    seeming = dict(_misjudged(style, table, card).moves(dice, rolls))
    moves = [move for move in seeming if move in sensible]
    return max(moves, key=lambda move: seeming[move] + style.lure(state, move))


@lru_cache(maxsize=8)
def _misjudged(style: Style, table: Table, card: Card) -> Turn:
    """The turn as this style sees it, kept for the turn's later decisions."""
    return Turn(card, partial(style.worth, table))

"""Positions to practise on."""

import asyncio
from random import Random
from typing import NamedTuple

from game.engine.card import Card
from game.engine.dice import FACES, Dice
from game.engine.rules import Rules
from game.engine.state import Move, State
from game.strategy.coach.advice import ranked_moves
from game.strategy.coach.habits import Habit, habit_of
from game.strategy.coach.shapes import main_face, obvious_moves
from game.strategy.table import Table

_CLEAR = 1.5  # The points that a trap has to cost.
_THROWS_ON_A_CARD = 30
_THROWS_AT_A_TIME = 6
_MOST_CARDS = 300


class Problem(NamedTuple):
    """A position, and the wrong move that was made or that tempts there, if one is known."""

    state: State
    trap: Move | None = None


async def fresh_problem(habit: Habit, table: Table, luck: Random) -> Problem | None:
    """A position in which someone with this habit would go wrong, unless none turns up."""
    for _card in range(_MOST_CARDS):
        card = _some_card(table, luck)
        for throw in range(_THROWS_ON_A_CARD):
            if throw % _THROWS_AT_A_TIME == 0:
                await asyncio.sleep(0)
            left = luck.randrange(card.rolls)
            state = State((card,), 0, _some_dice(table.rules, card.rolls - left, luck), left)
            if trap := _trap(habit, table, state):
                return Problem(state, trap)
    return None


def _trap(habit: Habit, table: Table, state: State) -> Move | None:
    """A move of this kind that is costly, and is either obvious or the second best."""
    ranked = ranked_moves(table, state)
    lost = {entry.move: entry.lost for entry in ranked}
    for move in [*obvious_moves(state)[:3], *list(lost)[1:2]]:
        if lost[move] >= _CLEAR and habit_of(state, move, ranked[0].move) is habit:
            return move
    return None


def _some_card(table: Table, luck: Random) -> Card:
    """A card from a game of hasty rolling and sound scoring, with three or more turns to go."""
    card = Card.empty(table.rules)
    for _turn in range(luck.randrange(len(table.rules.boxes) - 2)):
        placements = card.placements(_some_dice(table.rules, card.rolls, luck))
        card = max(map(card.after, placements), key=table.expected)
    return card


def _some_dice(rules: Rules, rolls: int, luck: Random) -> Dice:
    """The dice of someone who holds their largest set, if they have one."""
    dice = tuple(luck.choices(FACES, k=rules.dice))
    for _roll in range(rolls - 1):
        face = main_face(dice)
        if dice.count(face) > 1:
            dice = tuple(each if each == face else luck.choice(FACES) for each in dice)
    return dice

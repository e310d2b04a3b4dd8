"""The facts behind a hint. They are data here, and put into words last."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from game.engine.card import Card
from game.engine.dice import DICE, Dice
from game.engine.rules import Placement
from game.engine.state import Keep, Move, Score, State
from game.strategy.table import Table
from game.strategy.turn import Turn, best_average

if TYPE_CHECKING:
    from game.strategy.odds import Odds

EQUAL = 0.02
"""Moves this close are equal: the table cannot tell them apart."""

WIN_EDGE = 0.0005
"""The least gain in the chance of winning that counts as one."""

_ON_PACE = 3  # Three of each face make exactly the upper bonus.
_SIDE_ISSUE = 0.25  # A goal worth under this share of what Chance collects is not the aim.


class Ranked(NamedTuple):
    """A legal move, its expected final score, and the points it loses (0 if it equals the best)."""

    move: Move
    expected: float
    lost: float


class Aim(NamedTuple):
    """Dice that a keep is heading for, and their chance if best play follows to the turn's end.

    They make `box`; for an upper box, with `least` or more of its face. Box `safe` is made already.
    """

    box: int
    least: int
    chance: float
    safe: int | None


class Outlook(NamedTuple):
    """For a keep with no one aim: the box the turn most likely ends in, and its mean points."""

    box: int
    chance: float
    average: float


class Effect(NamedTuple):
    """What scoring a box does besides its points."""

    placement: Placement
    only: bool
    """No other box is allowed."""
    earns_bonus: bool
    ends_bonus: bool
    needed: int
    """For an upper box, the points still needed for a bonus that is within reach."""
    saved: Placement | None
    """A box that would pay more now, and is left open for later."""


def ranked_moves(table: Table, state: State) -> list[Ranked]:
    """Every legal move, best first."""
    moves = best_average(table, state.card).moves(state.dice, state.rolls_left)
    best = moves[0][1]
    return [
        Ranked(move, value, best - value if best - value >= EQUAL else 0) for move, value in moves
    ]


def plays_to_win(odds: "Odds", state: State, move: Move, best: Move) -> bool:
    """Whether `move` wins more often than `best`, the move with the best average."""
    chances = dict(odds.moves(state))
    return chances[move] >= chances[best] + WIN_EDGE


def aim_of(turn: Turn, keep: Keep, rolls_left: int) -> Aim | Outlook:
    """The dice, not yet made, with which this keep collects the most points."""
    card, rules = turn.card, turn.card.rules
    outcomes = turn.outcomes(keep, rolls_left)
    wanted = [_wanted(card, box.face, keep) for box in rules.boxes]

    def makes(box: int, dice: Dice) -> bool:
        """Whether the dice are what a player going for this box hopes to end on."""
        if face := rules.boxes[box].face:
            return dice.count(face) >= wanted[box]
        joker = rules.boxes[box].joker_points and rules.is_joker(card.filled, dice)
        return bool(joker or rules.plain_points(dice)[box])

    gains = {to: card.after(to).total - card.total for to in {to for _dice, to, _p in outcomes}}
    worth: dict[int, float] = defaultdict(float)
    for dice, placement, chance in outcomes:
        box = rules.five_alike_box if placement.extra else placement.box
        if makes(box, dice):
            worth[box] += chance * gains[placement]
    chances = {box: sum(p for dice, _to, p in outcomes if makes(box, dice)) for box in worth}
    by_worth = sorted(worth, key=worth.__getitem__, reverse=True)
    certain = [box for box in by_worth if chances[box] > 1 - 1e-9]
    # Chance takes any dice, so having it made is nothing to fall back on.
    safe = next((box for box in certain if rules.boxes[box].id != "chance"), None)
    goal = next((box for box in by_worth if box not in certain), None)
    if goal is None or (safe is None and worth[goal] < _SIDE_ISSUE * worth[by_worth[0]]):
        return _outlook(outcomes)
    return Aim(goal, wanted[goal], chances[goal], safe)


def _wanted(card: Card, face: int, keep: Keep) -> int:
    """How many of a face are worth going for: what wins the bonus, if this box decides it."""
    if not face:
        return 0
    rules, have = card.rules, keep.faces.count(face)
    for_bonus = math.ceil((rules.upper_target - card.upper) / face)
    decides = sum(card.points[box] is None for box in rules.upper) == 1
    return for_bonus if decides and have < for_bonus <= DICE else max(_ON_PACE, have + 1)


def _outlook(outcomes: list[tuple[Dice, Placement, float]]) -> Outlook:
    """The likeliest box, and the mean of the points over the turns that end in it."""
    ends: dict[int, float] = defaultdict(float)
    for _dice, placement, chance in outcomes:
        ends[placement.box] += chance
    box = max(ends, key=ends.__getitem__)
    points = sum(chance * to.points for _dice, to, chance in outcomes if to.box == box)
    return Outlook(box, ends[box], points / ends[box])


def effect_of(state: State, score: Score) -> Effect:
    """What taking this box does to the bonus, and what it saves."""
    placement = state.placement(score)
    before, after = state.card, state.card.after(placement)
    richest = max(state.placements, key=lambda other: other.points)
    in_play = placement.box in state.rules.upper and after.bonus_in_reach
    return Effect(
        placement,
        only=len(state.placements) == 1,
        earns_bonus=after.upper_bonus > before.upper_bonus,
        ends_bonus=before.bonus_in_reach and not after.bonus_in_reach,
        needed=max(0, state.rules.upper_target - after.upper) if in_play else 0,
        saved=richest if richest.points > placement.points else None,
    )

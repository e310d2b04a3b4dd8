"""The exact distribution of the points still to come, from every position."""

from collections.abc import Iterator

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.engine.card import Card
from tools.solver.model import Floats, Model
from tools.solver.policy import Policy
from tools.solver.turns import NONE, Ints
from tools.solver.values import locate, next_columns

SCORES = 2048
"""More than any game can score."""

Spread = NDArray[np.float32]
"""Chances by [upper total, points to come], as wide as the most that the card can still gain."""

Stage = dict[tuple[int, int], Spread]
"""The spread of each (filled, armed) that has a given number of turns left."""


def stages(policy: Policy) -> Iterator[Stage]:
    """The spreads under best-average play with 0 turns left, then 1, and so on."""
    model = policy.model
    later: Stage = {}
    for boxes in range(model.plain.shape[1], -1, -1):
        cards = [card for card in model.cards.tolist() if card[0].bit_count() == boxes]
        later = {(filled, armed): _spread(policy, filled, armed, later) for filled, armed in cards}
        yield later


def final_scores(model: Model, stage: Stage, card: Card) -> Floats:
    """The exact chance of each final score below SCORES, for a card that is in this stage."""
    upper_boxes = card.filled % len(model.row_of)
    row = model.row_of[upper_boxes, min(card.upper, card.rules.upper_target)]
    to_come = stage[card.filled, card.armed][row - model.first_row[upper_boxes]]
    finals = np.zeros(SCORES)
    finals[card.total : card.total + len(to_come)] = to_come
    return finals


def _spread(policy: Policy, filled: int, armed: int, later: Stage) -> Spread:
    """One card's spread, from those with a turn fewer left."""
    model = policy.model
    _, rows = locate(model, filled, armed)
    if not later:
        return np.ones((rows.stop - rows.start, 1), np.float32)
    chances = policy.chances(filled, armed)
    used = np.flatnonzero((next_columns(model, filled, armed) != NONE) & chances.any(axis=1))
    cards = [(filled | 1 << int(model.box[p]), armed | int(model.arms[p])) for p in used]
    most = model.gain[used, rows].max(axis=1)
    width = max(gain + later[card].shape[1] for gain, card in zip(most, cards, strict=True))
    spread = np.zeros((rows.stop - rows.start, width), np.float32)
    for placement, card in zip(used, cards, strict=True):
        reached = model.next_row[placement, rows] - model.first_row[card[0] % len(model.row_of)]
        _mix(spread, chances[placement], model.gain[placement, rows], later[card], reached)
    return spread


@njit(cache=True, fastmath=True)
def _mix(spread: Spread, chances: Floats, gains: Ints, later: Spread, reached: Ints) -> None:
    """Add one placement's share: the spread at the total reached, moved up by the gain."""
    for total in range(len(spread)):
        if chances[total]:
            chance = np.float32(chances[total])
            source, target = later[reached[total]], spread[total, gains[total] :]
            for points in range(len(source)):
                target[points] += chance * source[points]

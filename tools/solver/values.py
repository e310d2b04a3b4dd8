"""Backward induction: the points still to come, on average, from every position.

All the upper totals of a card are worked on together. They are the last axis of every scratch
array, so that each inner loop compiles to vector instructions. `total` is a place on that axis: 0
for the card's first row in the model, 1 for its next, and so on for its `totals` rows.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from tools.solver.model import Floats, Model
from tools.solver.turns import NONE, Ints, best_subsets, roll_keeps

MOST_TOTALS = 64  # From 0 to the 63 that earn the bonus.


class Scratch(NamedTuple):
    """Room for the analysis of one turn, used again for card after card."""

    worth: Floats  # [placement, total]
    layers: Floats  # [rolls left, set of dice, total]

    @classmethod
    def sized_for(cls, model: Model) -> "Scratch":
        """Room enough for any card of this model."""
        return cls(
            worth=np.zeros((len(model.box), MOST_TOTALS)),
            layers=np.zeros((model.rolls, len(model.larger), MOST_TOTALS)),
        )


def solve(model: Model) -> Floats:
    """The average of the remaining points under best-average play, by [column, row]."""
    values = np.zeros((model.column_of.max() + 1, model.first_row[-1]))
    scratch = Scratch.sized_for(model)
    for filled, armed in model.cards.tolist():
        if filled.bit_count() < model.plain.shape[1]:
            column, rows = locate(model, filled, armed)
            analyse(model, values, filled, armed, scratch)
            values[column, rows] = scratch.layers[-1, -1, : rows.stop - rows.start]
    return values


def locate(model: Model, filled: int, armed: int) -> tuple[int, slice]:
    """The column and the rows of a card."""
    lower, upper = divmod(filled, len(model.row_of))
    return int(model.column_of[lower, armed]), slice(*model.first_row[upper : upper + 2].tolist())


def analyse(model: Model, values: Floats, filled: int, armed: int, scratch: Scratch) -> None:
    """Fill the scratch arrays for one turn, given the values of all fuller cards.

    In layer n, a roll has its value with n rolls left, and a keep the mean of those it leads to.
    """
    worth, layers = scratch
    _, rows = locate(model, filled, armed)
    totals, rolls = rows.stop - rows.start, len(model.plain)
    columns = next_columns(model, filled, armed)
    _place(values, columns, model.gain, model.next_row, first=rows.start, totals=totals, out=worth)
    alike = model.alike[filled, armed]
    _score(
        worth,
        model.plain,
        int(model.closed[filled]),
        alike_rolls=model.alike_rolls,
        alike=alike,
        totals=totals,
        out=layers[0],
    )
    for left in range(len(layers)):
        if left:
            best_subsets(layers[left - 1], model.smaller, totals, layers[left])
        roll_keeps(layers[left], model.larger, rolls, totals)


def next_columns(model: Model, filled: int, armed: int) -> Ints:
    """The column that each placement leads to, or NONE where its box cannot be used."""
    after = filled | 1 << model.box
    columns = model.column_of[after >> model.upper_boxes, armed | model.arms]
    return np.where(model.closed[filled] >> model.box & 1, np.int32(NONE), columns)


@njit(cache=True)
def _place(
    values: Floats, columns: Ints, gain: Ints, next_row: Ints, first: int, totals: int, out: Floats
) -> None:
    """What each placement is worth: its points and all that follows."""
    for placement in range(len(columns)):
        if columns[placement] != NONE:
            for total in range(totals):
                later = values[columns[placement], next_row[placement, first + total]]
                out[placement, total] = gain[placement, first + total] + later


@njit(cache=True, fastmath=True)
def _score(
    worth: Floats,
    plain: Ints,
    closed: int,
    alike_rolls: Ints,
    alike: Ints,
    totals: int,
    out: Floats,
) -> None:
    """Each roll's best placement."""
    face = 0
    for roll in range(len(plain)):
        is_alike = roll == alike_rolls[face]
        for total in range(totals):
            out[roll, total] = 0.0
        for box in range(plain.shape[1]):
            placement = alike[face, box] if is_alike else plain[roll, box]
            if placement != NONE and not closed >> box & 1:
                for total in range(totals):
                    out[roll, total] = max(out[roll, total], worth[placement, total])
        if is_alike:
            face += 1

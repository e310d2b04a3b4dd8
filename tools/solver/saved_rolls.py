"""The exact solution of a game with saved rolls. For Maxi Yatzy it takes 3 GB.

A position is a row (the filled upper boxes and their total), a column (the filled lower boxes) and
a number of saved rolls. Stopping with r rolls left saves r. So one sweep upward over the rolls left
gives a card's value for every number of saved rolls.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.engine.card import Card
from game.engine.dice import FACES, all_rolls
from game.engine.rules import Rules
from tools.solver.turns import NONE, Ints, best_offers, best_subsets, links, roll_keeps

Block = NDArray[np.float32]
"""The points to come by [column, saved rolls, row], for so many upper and lower boxes filled."""

_UPPERS = len(FACES)
_AT_ONCE = 64
_CLOSED = -1e9


class Places(NamedTuple):
    """Where a card is in its block."""

    row_at: Ints  # [filled upper boxes, their total up to the target]
    column_at: Ints  # [filled lower boxes]
    rows: list[list[tuple[int, int]]]  # By the number filled: each row's filled boxes and total.
    columns: list[list[int]]  # By the number filled: each column's filled boxes.


class Solution(NamedTuple):
    """Every block, by its numbers of upper and of lower boxes filled."""

    places: Places
    blocks: dict[tuple[int, int], Block]

    def by_saved_rolls(self, card: Card) -> Sequence[float]:
        """A card's expected final score, exactly, for each number of saved rolls."""
        lower, upper = divmod(card.filled, 1 << _UPPERS)
        row = self.places.row_at[upper, min(card.upper, card.rules.upper_target)]
        block = self.blocks[upper.bit_count(), lower.bit_count()]
        total = card.total
        return [total + points for points in block[self.places.column_at[lower], :, row].tolist()]


class _Scoring(NamedTuple):
    """What may be written. Each different (box, points) is a placement, and has a number."""

    box: Ints  # [placement]
    points: Ints  # [placement]
    of_roll: Ints  # [roll, box]: the placement
    larger: Ints
    smaller: Ints


class _Following(NamedTuple):
    """What can follow the cards of one column."""

    gains: Block  # [placement, row]: an upper box's points, with any bonus
    next_rows: Ints  # [placement, row], or NONE
    after_upper: Block  # [saved rolls, next row]
    next_columns: Ints  # [lower box], or NONE
    after_lower: Block  # [next column, saved rolls, row]


def places_of(rules: Rules) -> Places:
    """The rows and columns. A bonus that is won and one that is out of reach share a row."""
    target = rules.upper_target
    rows: list[list[tuple[int, int]]] = [[] for _count in range(_UPPERS + 1)]
    row_at = np.zeros((1 << _UPPERS, target + 1), np.int32)
    for filled in range(len(row_at)):
        totals, most = {0}, 0
        for box in rules.upper:
            if filled >> box & 1:
                totals = {total + more for total in totals for more in rules.possible_points(box)}
            else:
                most += rules.possible_points(box)[-1]
        block = rows[filled.bit_count()]
        row_at[filled] = len(block)
        for total in [target, *sorted(each for each in totals if 0 < target - each <= most)]:
            row_at[filled, total] = len(block)
            block.append((filled, total))
    masks = range(1 << len(rules.lower))
    columns = [[m for m in masks if m.bit_count() == n] for n in range(len(rules.lower) + 1)]
    column_at = np.zeros(len(masks), np.int32)
    for block_columns in columns:
        column_at[block_columns] = np.arange(len(block_columns))
    return Places(row_at, column_at, rows, columns)


def solve_by_turns(rules: Rules) -> Iterator[Solution]:
    """The solution as it grows: for full cards, then with one turn left, with two, and so on."""
    solution, scoring = Solution(places_of(rules), {}), _scoring(rules)
    for filled in range(len(rules.boxes), -1, -1):
        for uppers in range(max(0, filled - len(rules.lower)), min(filled, _UPPERS) + 1):
            block = _solve_block(rules, scoring, solution, uppers, filled - uppers)
            solution.blocks[uppers, filled - uppers] = block
        yield solution


def _scoring(rules: Rules) -> _Scoring:
    numbers: dict[tuple[int, int], int] = {}
    of_roll = [
        [numbers.setdefault(each[:2], len(numbers)) for each in Card.empty(rules).placements(dice)]
        for dice in all_rolls(rules.dice)
    ]
    box, points = np.array(list(numbers), np.int32).T.copy()
    return _Scoring(box, points, np.array(of_roll, np.int32), *links(rules.dice))


def _solve_block(
    rules: Rules, scoring: _Scoring, solution: Solution, uppers: int, lowers: int
) -> Block:
    places, blocks = solution
    rows, columns = places.rows[uppers], places.columns[lowers]
    most_saved = rules.most_rolls_left(uppers + lowers) - rules.most_rolls_left(0)
    block = np.zeros((len(columns), most_saved + 1, len(rows)), np.float32)
    if uppers + lowers == len(rules.boxes):
        return block
    gains, next_rows = _upper_steps(rules, scoring, places, rows)
    after_upper = blocks.get((uppers + 1, lowers), block)  # Unread if no such box is open.
    after_lower = blocks.get((uppers, lowers + 1), block)
    bits = 1 << np.arange(len(rules.lower))
    for column, filled in enumerate(columns):
        next_columns = np.where(filled & bits, NONE, places.column_at[filled | bits])
        following = _Following(
            gains, next_rows, after_upper[column], next_columns.astype(np.int32), after_lower
        )
        _sweep(scoring, following, rules.rolls, block[column])
    return block


def _upper_steps(
    rules: Rules, scoring: _Scoring, places: Places, rows: list[tuple[int, int]]
) -> tuple[Block, Ints]:
    """By [placement, row], for upper boxes: the points with any bonus, and the row reached."""
    filled, total = np.array(rows).T
    box, points, target = scoring.box[:, None], scoring.points[:, None], rules.upper_target
    is_open = (box < _UPPERS) & (filled >> box & 1 == 0)
    reached = np.minimum(total + points, target)
    gains = points + rules.upper_bonus * ((total < target) & (reached == target))
    next_rows = places.row_at[(filled | 1 << box) % (1 << _UPPERS), reached]
    return gains.astype(np.float32), np.where(is_open, next_rows, NONE).astype(np.int32)


@njit(cache=True)
def _offers(scoring: _Scoring, next_columns: Ints) -> Ints:
    """For each roll: the one number past the placements, for the best zero; then those that pay.

    Points never do harm, so the best zero may be offered to rolls that would score in its box.
    """
    offers = np.full(scoring.of_roll.shape, NONE, np.int32)
    for roll in range(len(offers)):
        offers[roll, 0], count = len(scoring.box), 1
        for box, placement in enumerate(scoring.of_roll[roll]):
            if scoring.points[placement] and (box < _UPPERS or next_columns[box - _UPPERS] != NONE):
                offers[roll, count] = placement
                count += 1
    return offers


@njit(cache=True, fastmath=True)
def _value_placements(
    scoring: _Scoring, following: _Following, saved: int, first: int, count: int, worth: Block
) -> None:
    """By [placement, row from `first`]. After the placements comes the best of the zeros."""
    gains, next_rows, after_upper, next_columns, after_lower = following
    worth[-1] = _CLOSED
    for placement, box in enumerate(scoring.box):
        row, points = worth[placement], np.float32(scoring.points[placement])
        if box < _UPPERS:
            reached, gain = next_rows[placement, first:], gains[placement, first:]
            for at in range(count):
                is_open = reached[at] != NONE
                row[at] = gain[at] + after_upper[saved, reached[at]] if is_open else _CLOSED
        elif next_columns[box - _UPPERS] != NONE:
            later = after_lower[next_columns[box - _UPPERS], saved, first:]
            for at in range(count):
                row[at] = points + later[at]
        else:
            continue
        for at in range(0 if points else count):
            worth[-1, at] = max(worth[-1, at], row[at])


@njit(cache=True, fastmath=True)
def _sweep(scoring: _Scoring, following: _Following, rolls: int, out: Block) -> None:
    """One column's values by [saved rolls, row]."""
    offers, whole_rolls = _offers(scoring, following.next_columns), len(scoring.of_roll)
    worth = np.empty((len(scoring.box) + 1, _AT_ONCE), np.float32)
    layer = np.empty((len(scoring.larger), _AT_ONCE), np.float32)
    best = np.empty_like(layer)
    for first in range(0, out.shape[1], _AT_ONCE):
        count = min(_AT_ONCE, out.shape[1] - first)
        for left in range(len(out) + rolls - 1):
            _value_placements(scoring, following, left, first, count, worth)
            best_offers(worth, offers, count, layer)
            if left:
                best_subsets(layer, scoring.smaller, count, best)
                layer, best = best, layer
            roll_keeps(layer, scoring.larger, whole_rolls, count)
            if left >= rolls - 1:
                out[left - rolls + 1, first : first + count] = layer[-1, :count]

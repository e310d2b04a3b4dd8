"""A rule set as arrays for the compiled loops, built from the engine's own placements.

A position between turns is a row (the filled upper boxes and their total) and a column (the
filled lower boxes, and whether the extra bonus is armed).
"""

from collections.abc import Iterable
from hashlib import sha256
from itertools import starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.card import Card
from game.engine.dice import all_alike, all_rolls
from game.engine.rules import Placement, Rules
from tools.solver.turns import NONE, Ints, links

Floats = NDArray[np.float64]


class Model(NamedTuple):
    """All that the solver knows of the rules. Every placement that can occur has a number."""

    larger: Ints  # [set, face]: the set of dice with one die more
    smaller: Ints  # [set, dice]: the sets with one die fewer, repeated to fill the width
    plain: Ints  # [roll, box]: the placement when no joker applies
    alike_rolls: Ints  # [face]: the rolls whose placements depend on the card
    alike: Ints  # [filled, armed, face, box]: their placement, or NONE
    box: Ints  # [placement]
    points: Ints  # [placement]: what it writes in the box
    arms: Ints  # [placement]: 1 if it arms the extra bonus
    gain: Ints  # [placement, row]: the points it adds, with both bonuses
    next_row: Ints  # [placement, row]
    first_row: Ints  # [filled upper boxes]: where their rows begin; one more entry ends the last
    row_of: Ints  # [filled upper boxes, upper total up to the target]
    column_of: Ints  # [filled lower boxes, armed], or NONE
    cards: Ints  # [card, 2]: every (filled, armed), the fullest first
    upper_boxes: int
    closed: Ints  # [filled]: a mask of the boxes that cannot be used
    rolls: int


def model_of(rules: Rules) -> Model:
    """The model of a rule set."""
    numbers: dict[Placement, int] = {}
    empty = Card.empty(rules)
    rolls = all_rolls(rules.dice)
    offers = (starmap(Placement, enumerate(rules.plain_points(dice))) for dice in rolls)
    plain = _ints([_numbered(rules, numbers, each) for each in offers])
    alike_rolls = [roll for roll, dice in enumerate(rolls) if all_alike(dice)]
    cards = _cards(rules)
    alike = np.full((1 << len(rules.boxes), 2, len(alike_rolls), len(rules.boxes)), NONE, np.int32)
    for filled, armed in cards:
        alike[filled, armed] = [
            _numbered(rules, numbers, rules.placements(filled, bool(armed), rolls[roll]))
            for roll in alike_rolls
        ]
    rows, row_of = _rows(rules)
    gain, next_row = _steps(rules, list(numbers), rows, row_of)
    closed = np.full(1 << len(rules.boxes), -1, np.int32)
    for filled, _armed in cards:
        closed[filled] = ~sum(1 << box for box in rules.usable(filled))
    return Model(
        *links(rules.dice),
        plain=plain,
        alike_rolls=_ints(alike_rolls),
        alike=alike,
        box=_ints([placement.box for placement in numbers]),
        points=_ints([placement.points for placement in numbers]),
        arms=_ints([empty.after(placement).armed for placement in numbers]),
        gain=gain,
        next_row=next_row,
        first_row=_ints(np.searchsorted(rows[:, 0], np.arange(len(row_of) + 1))),
        row_of=row_of,
        column_of=_columns(rules, cards),
        cards=_ints(cards),
        upper_boxes=len(rules.upper),
        closed=closed,
        rolls=rules.rolls,
    )


def fingerprint(model: Model) -> str:
    """A digest that changes with any change to what may be scored where, or for how much."""
    parts = model[: Model._fields.index("closed")]
    return sha256(b"".join(np.array(part, "<i4").tobytes() for part in parts)).hexdigest()[:16]


def _ints(values: object) -> Ints:
    return np.array(values, np.int32)


def _numbered(
    rules: Rules, numbers: dict[Placement, int], placements: Iterable[Placement]
) -> list[int]:
    """Each box's placement by number, giving a number to those not seen before."""
    by_box = [NONE] * len(rules.boxes)
    for placement in placements:
        by_box[placement.box] = numbers.setdefault(placement, len(numbers))
    return by_box


def _cards(rules: Rules) -> list[tuple[int, int]]:
    """Every (filled, armed) that can occur, each after all the cards that it can lead to."""
    can_arm = 1 << rules.all_alike_boxes[0] if rules.extra_bonus else 0
    masks = sorted(range(1 << len(rules.boxes)), key=int.bit_count, reverse=True)
    masks = [filled for filled in masks if not (rules.in_order and filled & filled + 1)]
    return [(filled, armed) for filled in masks for armed in range(2 if filled & can_arm else 1)]


def _columns(rules: Rules, cards: list[tuple[int, int]]) -> Ints:
    """The column for each [filled lower boxes, armed], or NONE where no card has that pair."""
    column_of = np.full((1 << len(rules.lower), 2), NONE, np.int32)
    lowers = sorted({(filled >> len(rules.upper), armed) for filled, armed in cards})
    for column, lower in enumerate(lowers):
        column_of[lower] = column
    return column_of


def _rows(rules: Rules) -> tuple[Ints, Ints]:
    """Each row's filled boxes and upper total, and the row for each such pair.

    Totals that cannot occur have no row of their own, and those too low for the bonus share one.
    """
    target = rules.upper_target
    scores = [rules.possible_points(box) for box in rules.upper]
    rows: list[tuple[int, int]] = []
    row_of = np.zeros((1 << len(scores), target + 1), np.int32)
    for filled in range(len(row_of)):
        totals, to_come = {0}, 0
        for box, points in enumerate(scores):
            if filled >> box & 1:
                totals = {min(total + more, target) for total in totals for more in points}
            else:
                to_come += max(points)
        for total in sorted(totals):
            if total == 0 or total + to_come >= target:
                rows.append((filled, total))
            row_of[filled, total:] = len(rows) - 1
    return _ints(rows), row_of


def _steps(
    rules: Rules, placements: list[Placement], rows: Ints, row_of: Ints
) -> tuple[Ints, Ints]:
    """For each placement and row, the points gained and the row reached."""
    filled, total = rows.T
    target = rules.upper_target
    gain, next_row = [], []
    for placement in placements:
        card = Card.empty(rules).after(placement)
        reached = np.minimum(total + card.upper, target)
        earns_bonus = (total < target) & (reached == target)
        gain.append(card.total + np.where(earns_bonus, rules.upper_bonus, 0))
        next_row.append(row_of[(filled | card.filled) % len(row_of), reached])
    return _ints(gain), _ints(next_row)

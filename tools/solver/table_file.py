"""Packing a solved rule set into the file that game.strategy.table reads."""

import numpy as np

from game.engine.rules import Rules
from game.strategy.table import PRODUCT_SCALE, STEPS_PER_POINT, Table, table_label
from tools.solver.levels import level_averages
from tools.solver.model import NONE, Floats, fingerprint
from tools.solver.packed_arrays import pack, whole
from tools.solver.policy import Policy
from tools.solver.spread import Spread
from tools.solver.visits import Visits

RANK = 40


def pack_table(rules: Rules, policy: Policy, seen: Visits, shares: Spread, games: int) -> bytes:
    """The table's file. `shares` is the distribution of the final score.

    The weaker levels play so many `games` from the values, for their averages.
    """
    model, values = policy.model, policy.values
    columns, rows = (whole(factor, np.int16) for factor in _factors(values * PRODUCT_SCALE))
    estimate = columns.astype(float) @ rows.astype(float).T / PRODUCT_SCALE
    header = {"fingerprint": fingerprint(model), "par": values[0, 0], "rank": rows.shape[1]}
    arrays = {
        "row_of": whole(model.row_of, np.int16),
        "column_of": whole(model.column_of, np.int16),
        "rows": rows,
        "columns": columns,
        "corrections": whole((values - estimate) * STEPS_PER_POINT, np.int8),
        "shares": shares,
    }
    header |= _facts(rules, policy, seen)

    def packed(averages: dict[str, float]) -> bytes:
        return pack(table_label(rules), header | {"level_averages": averages}, arrays)

    return packed(level_averages(Table(rules, packed({})), games))


def _factors(matrix: Floats) -> tuple[Floats, Floats]:
    """Two thin matrices, with entries of like size, whose product is closest to `matrix`."""
    left, sizes, right = np.linalg.svd(matrix, full_matrices=False)
    left, right = left[:, :RANK] * sizes[:RANK], right[:RANK].T
    balance = np.sqrt(np.abs(left).max(axis=0) / np.abs(right).max(axis=0))
    return left / balance, right * balance


def _facts(rules: Rules, policy: Policy, seen: Visits) -> dict[str, object]:
    """Each box's average, and how often games earn the upper bonus and the five-alike box."""
    model = policy.model
    fifties = (model.box == rules.five_alike_box) & (model.points > 0)
    ends = [column for column in model.column_of[-1] if column != NONE]
    return {
        "box_averages": np.bincount(model.box, seen.placements * model.points).tolist(),
        "upper_bonus_rate": seen.positions[ends, model.row_of[-1, -1]].sum(),
        "five_alike_rate": seen.placements[fifties].sum(),
    }

"""Packing a solved rule set into the file that game.strategy.table reads."""

import numpy as np

from game.engine.rules import Rules
from game.strategy.solved_table import VALUES, SolvedTable
from game.strategy.table import table_label
from tools.solver.levels import level_averages
from tools.solver.matrix import matrix_arrays
from tools.solver.model import fingerprint
from tools.solver.packed_arrays import pack, whole
from tools.solver.policy import Policy
from tools.solver.spread import Spread
from tools.solver.turns import NONE
from tools.solver.visits import Visits

RANK = 40


def pack_table(rules: Rules, policy: Policy, seen: Visits, shares: Spread, games: int) -> bytes:
    """The table's file. `shares` is the distribution of the final score.

    The weaker levels play so many `games` from the values, for their averages.
    """
    model, values = policy.model, policy.values
    rank = min(RANK, *values.shape)
    header = {"fingerprint": fingerprint(model), "par": values[0, 0], "rank": rank}
    arrays = {
        "row_of": whole(model.row_of, np.int16),
        "column_of": whole(model.column_of, np.int16),
        **matrix_arrays(values, VALUES, rank),
        "shares": shares,
    }
    header |= _facts(rules, policy, seen)

    def packed(averages: dict[str, float]) -> bytes:
        return pack(
            table_label(SolvedTable.form, rules), header | {"level_averages": averages}, arrays
        )

    return packed(level_averages(SolvedTable(rules, packed({})), games))


def _facts(rules: Rules, policy: Policy, seen: Visits) -> dict[str, object]:
    """Each box's average, and how often games earn the upper bonus and the five-alike box."""
    model = policy.model
    fifties = (model.box == rules.all_alike_boxes[0]) & (model.points > 0)
    ends = [column for column in model.column_of[-1] if column != NONE]
    return {
        "box_averages": np.bincount(model.box, seen.placements * model.points).tolist(),
        "upper_bonus_rate": seen.positions[ends, model.row_of[-1, -1]].sum(),
        "five_alike_rate": seen.placements[fifties].sum(),
    }

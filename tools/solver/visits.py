"""Best-average play followed forward from the empty card."""

from typing import NamedTuple

import numpy as np

from tools.solver.model import Floats
from tools.solver.policy import Policy
from tools.solver.turns import NONE
from tools.solver.values import locate, next_columns


class Visits(NamedTuple):
    """The chance that a game passes each position [column, row], and makes each placement."""

    positions: Floats
    placements: Floats


def visits(policy: Policy) -> Visits:
    """Where best-average games go."""
    model = policy.model
    positions, placements = np.zeros_like(policy.values), np.zeros(len(model.box))
    positions[0, 0] = 1
    for filled, armed in model.cards[::-1].tolist():
        columns = next_columns(model, filled, armed)
        legal = np.flatnonzero(columns != NONE)
        if legal.size:
            column, rows = locate(model, filled, armed)
            flow = policy.chances(filled, armed)[legal] * positions[column, rows]
            np.add.at(positions, (columns[legal, None], model.next_row[legal, rows]), flow)
            placements[legal] += flow.sum(axis=1)
    return Visits(positions, placements)

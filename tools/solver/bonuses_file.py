"""Making the file that game.strategy.bonuses reads."""

import numpy as np

from game.engine.rules import Rules
from game.strategy.bonuses import EXTRAS, UPPER, bonuses_label
from tools.solver.matrix import matrix_arrays
from tools.solver.model import Floats, fingerprint
from tools.solver.packed_arrays import pack
from tools.solver.policy import Policy
from tools.solver.turns import NONE
from tools.solver.values import locate, next_columns

RANK = 12


def pack_bonuses(rules: Rules, policy: Policy) -> bytes:
    """The file for one rule set."""
    upper, extras = _work_back(rules, policy)
    rank = min(RANK, *upper.shape)
    arrays = matrix_arrays(upper, UPPER, rank)
    if rules.extra_bonus:
        arrays |= matrix_arrays(extras, EXTRAS, rank)
    return pack(bonuses_label(fingerprint(policy.model)), {"rank": rank}, arrays)


def _work_back(rules: Rules, policy: Policy) -> tuple[Floats, Floats]:
    """By [column, row]: the chance of yet winning the upper bonus, and the extras to come."""
    model = policy.model
    upper, extras = np.zeros((2, *policy.values.shape))
    beyond_box = model.gain - model.points[:, None]
    is_extra = beyond_box[:, :1] > 0  # On an empty card no one box wins the upper bonus.
    wins_upper = beyond_box - is_extra * rules.extra_bonus > 0
    for filled, armed in model.cards.tolist():
        columns = next_columns(model, filled, armed)
        legal = np.flatnonzero(columns != NONE)
        if legal.size:
            column, rows = locate(model, filled, armed)
            chances = policy.chances(filled, armed)[legal]
            after = columns[legal, None], model.next_row[legal, rows]
            upper[column, rows] = (chances * (wins_upper[legal, rows] + upper[after])).sum(axis=0)
            extras[column, rows] = (chances * (is_extra[legal] + extras[after])).sum(axis=0)
    return upper, extras

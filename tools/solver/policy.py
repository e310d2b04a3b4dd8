"""Best-average play followed through one turn: how likely each placement is."""

import numpy as np
from numba import njit

from tools.solver.model import Floats, Model
from tools.solver.turns import NONE, Ints, best_subsets
from tools.solver.values import Scratch, analyse, locate

_TIE = 1e-9  # Values this close differ only by rounding.


class Policy:
    """The best-average player of one rule set."""

    def __init__(self, model: Model, values: Floats) -> None:
        self.model = model
        self.values = values
        self._scratch = Scratch.sized_for(model)

    def chances(self, filled: int, armed: int) -> Floats:
        """The chance that a turn on this card ends in each placement, by [placement, total]."""
        model, (worth, layers) = self.model, self._scratch
        analyse(model, self.values, filled, armed, self._scratch)
        _, rows = locate(model, filled, armed)
        rolls, totals = len(model.plain), rows.stop - rows.start
        mass, best = np.zeros((2, len(model.larger), totals))
        mass[-1] = 1
        for left in range(model.rolls - 1, 0, -1):
            _roll(mass, model.larger, rolls)
            best_subsets(layers[left - 1], model.smaller, totals, best)
            _keep(mass, layers[left - 1], best, model.smaller)
        _roll(mass, model.larger, rolls)
        is_closed = model.closed[filled] >> model.box[model.plain] & 1
        offers = np.where(is_closed, np.int32(NONE), model.plain)
        offers[model.alike_rolls] = model.alike[filled, armed]
        return _score(mass, layers[0], worth, offers)


@njit(cache=True)
def _roll(mass: Floats, larger: Ints, rolls: int) -> None:
    """Move the chance of each keep to the rolls it leads to, one die at a time."""
    for keep in range(len(mass) - 1, rolls - 1, -1):
        for more in larger[keep]:
            for total in range(mass.shape[1]):
                mass[more, total] += mass[keep, total] / 6
        for total in range(mass.shape[1]):
            mass[keep, total] = 0


@njit(cache=True)
def _keep(mass: Floats, layer: Floats, best: Floats, smaller: Ints) -> None:
    """Move the chance of each roll to its best keep, one die at a time."""
    for held in range(len(mass)):
        for total in range(mass.shape[1]):
            enough = best[held, total] - _TIE
            if mass[held, total] and layer[held, total] < enough:
                for fewer in smaller[held]:
                    if best[fewer, total] >= enough:
                        mass[fewer, total] += mass[held, total]
                        break
                mass[held, total] = 0


@njit(cache=True)
def _score(mass: Floats, layer: Floats, worth: Floats, offers: Ints) -> Floats:
    """Move the chance of each roll to its best placement."""
    chances = np.zeros((len(worth), mass.shape[1]))
    for roll in range(len(offers)):
        for total in range(mass.shape[1]):
            for placement in offers[roll]:
                if placement != NONE and worth[placement, total] >= layer[roll, total] - _TIE:
                    chances[placement, total] += mass[roll, total]
                    break
    return chances

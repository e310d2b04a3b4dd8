"""The inputs that tell the network of game.strategy.columns_table how a bonus stands."""

import numpy as np

from game.engine.dice import FACES
from game.engine.rules import Rules
from game.strategy.columns_table import BONUS_INPUTS
from tools.solver.turns import Ints

_USUAL_DICE = (0.02, 0.07, 0.2, 0.42, 0.25, 0.04)
"""Roughly how often an upper box gets 0, 1, 2… of its dice. It serves only to sort like cards."""


def bonus_inputs(rules: Rules, first: int) -> Ints:
    """Their numbers, from `first`, by [column, filled upper boxes, upper total, which of three]."""
    numbers: dict[object, int] = {}
    shape = len(rules.columns), 1 << len(FACES), rules.upper_target + 1
    inputs = np.zeros((*shape, BONUS_INPUTS), np.int32)
    for column, filled, total in np.ndindex(shape):
        for which, fact in enumerate(_facts(rules, filled, total)):
            number = numbers.setdefault((column, which, fact), len(numbers))
            inputs[column, filled, total, which] = first + number
    return inputs


def _facts(rules: Rules, filled: int, total: int) -> list[object]:
    """A fine grade of the chance, with how many boxes are open; the lead over three of each; and
    a coarse grade, with which boxes are open. A bonus that is won or lost has no grade."""
    faces = [face for face in FACES if not filled >> face - 1 & 1]
    needed = rules.upper_target - total
    if not 0 < needed <= rules.dice * sum(faces):
        return [len(faces), None, filled]
    sums = np.ones(1)
    for face in faces:
        sums = np.convolve(sums, np.kron(_USUAL_DICE, np.eye(face)[0]))
    chance = np.clip(sums[needed:].sum(), 0.001, 0.995)
    grade = float(np.log(chance / (1 - chance)))
    lead = min(max(rules.on_course * sum(faces) - needed, -24), 15)
    return [(len(faces), round(2 * grade)), lead, (filled, min(max(round(grade / 2), -2), 2))]

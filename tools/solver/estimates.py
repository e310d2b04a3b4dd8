"""The tables of the two games that are too large to store whole. Each takes a long time to make."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from random import Random
from statistics import fmean, stdev
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.card import Card
from game.engine.dice import FACES, all_rolls
from game.engine.rules import Rules
from game.strategy.columns_table import ColumnsTable
from game.strategy.evaluators import open_table
from game.strategy.saved_rolls_table import SavedRollsTable
from game.strategy.table import Table, table_label
from game.strategy.turn import Turn
from tools.solver.columns import UNIT, Network, learn, scoring_of
from tools.solver.levels import level_averages, play_solo, scores_without_luck
from tools.solver.packed_arrays import pack, whole
from tools.solver.saved_rolls import Solution, solve_by_turns
from tools.solver.saved_rolls_file import factor_arrays

LEVEL_GAMES = 100
LOSS_GAMES = 200
PAR_GAMES = 400
_CARDS_IN_FINGERPRINT = 200

Report = Callable[[str], None]


def saved_rolls_file(rules: Rules, report: Report) -> bytes:
    """The table of a game with saved rolls."""
    for turns_left, solution in enumerate(solve_by_turns(rules)):  # noqa: B007 - the last is kept
        report(f"solved with {turns_left} turns left")
    return pack_solution(rules, solution, report)


def pack_solution(rules: Rules, solution: Solution, report: Report) -> bytes:
    """The file, with what its play loses against the exact solution."""
    arrays = factor_arrays(solution)
    par = solution.by_saved_rolls(Card.empty(rules))[0]
    table = open_table(rules, _packed(rules, {"par": par}, arrays))
    losses = [_exact_loss(table, solution, seed) for seed in range(LOSS_GAMES)]
    report(f"best average {par:.4f}; the file's play loses {_mean_and_error(losses)} a game")
    header = {"par": par, "loss": fmean(losses)}
    averages = level_averages(table, LEVEL_GAMES) | {"optimal": par - fmean(losses)}
    return _packed(rules, header | {"level_averages": averages}, arrays)


def columns_file(rules: Rules, report: Report) -> bytes:
    """The table of a game with several columns."""
    for network, average in learn(rules):  # noqa: B007 - the last is kept
        report(f"self-play averages {average:.1f}")
    return pack_network(rules, network, report)


def pack_network(rules: Rules, network: Network, report: Report) -> bytes:
    """The file. Its par is measured through the engine, on dice that it has not learnt from."""
    steps = [float(np.abs(part).max()) / np.iinfo(np.int16).max for part in network]
    arrays = {
        "inputs": whole(network.inputs / steps[0], np.int16),
        "outputs": whole(network.outputs / steps[1], np.int16),
        "bonus_inputs": whole(scoring_of(rules).bonus_inputs, np.int16),
    }
    units = [UNIT * steps[0], UNIT * steps[0] ** 2 * steps[1]]
    header: dict[str, object] = {"hidden": network.inputs.shape[1], "units": units}
    table = open_table(rules, _packed(rules, header | {"par": 0}, arrays))
    scores = scores_without_luck("optimal", table, PAR_GAMES)
    report(f"the file's play averages {_mean_and_error(scores)}")
    header["par"] = fmean(scores)
    table = open_table(rules, _packed(rules, header, arrays))
    return _packed(rules, header | {"level_averages": level_averages(table, LEVEL_GAMES)}, arrays)


def sampled_fingerprint(rules: Rules) -> str:
    """A digest of the rules' numbers, of every roll's points, and of Yahtzees on seeded cards."""
    luck = Random(0)
    masks = [luck.getrandbits(len(rules.boxes)) for _card in range(_CARDS_IN_FINGERPRINT)]
    masks += [mask | sum(1 << box for box in rules.all_alike_boxes) for mask in masks]
    masks += [mask | sum(1 << box for box in rules.lower) for mask in masks]
    facts = (
        (rules.rolls, rules.saves_rolls, rules.upper_target, rules.upper_bonus, rules.times),
        [rules.plain_points(dice) for dice in all_rolls(rules.dice)],
        [
            [tuple(each) for each in rules.placements(mask, armed, (face,) * rules.dice)]
            for mask in masks
            for armed in (False, True)
            for face in FACES
        ],
    )
    return sha256(repr(facts).encode()).hexdigest()[:16]


def _packed(rules: Rules, header: Mapping[str, object], arrays: dict[str, NDArray[Any]]) -> bytes:
    form = (SavedRollsTable if rules.saves_rolls else ColumnsTable).form
    usual = {"fingerprint": sampled_fingerprint(rules), "level_averages": {}}
    return pack(table_label(form, rules), {**usual, **header}, arrays)


def _exact_loss(table: Table, solution: Solution, seed: int) -> float:
    """The points that the table's choices give away in one game."""
    lost, turn = 0.0, None
    for state, move, _after in play_solo("optimal", table, seed):
        if turn is None or turn.card != state.card:
            turn = Turn(state.card, solution.by_saved_rolls)
        moves = turn.moves(state.dice, state.rolls_left)
        lost += moves[0][1] - dict(moves)[move]
    return lost


def _mean_and_error(samples: list[float]) -> str:
    return f"{fmean(samples):.3f} ± {stdev(samples) / len(samples) ** 0.5:.3f}"

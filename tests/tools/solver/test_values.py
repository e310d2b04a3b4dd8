"""The shipped tables against the solver."""

import random
from functools import cache
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.card import Card
from game.engine.dice import all_alike, all_rolls
from game.engine.rule_sets import RULES
from game.engine.rules import Placement
from game.strategy.files import odds_file
from game.strategy.forecast import CERTAIN, Forecasts
from game.strategy.solved_table import VALUES
from tests.strategy.positions import random_card
from tests.strategy.reference import BEST_AVERAGES
from tests.support import solved_rules
from tools.harness.games import shipped_table
from tools.paths import ASSETS, ROOT
from tools.site.cache import cached
from tools.solver.model import NONE, fingerprint, model_of
from tools.solver.policy import Policy
from tools.solver.spread import final_scores, stages
from tools.solver.values import locate, solve

every_rules = pytest.mark.parametrize("rules", solved_rules, ids=str)


@cache
def solved(rules):
    """The solver's answer, which is kept on disk until the solver, the engine or NumPy changes."""
    model = model_of(rules)
    sources = [*sorted(ROOT.glob("tools/solver/*.py")), *sorted(ROOT.glob("game/engine/*.py"))]
    inputs = [*sources, ROOT / "game/strategy/keeps.py", f"{rules.id} {np.__version__}".encode()]
    folder = cached("solved", inputs, lambda out: np.save(out / "values.npy", solve(model)))
    return Policy(model, np.load(folder / "values.npy"))


@every_rules
def test_the_best_average(rules):
    assert round(solved(rules).values[0, 0], 4) == BEST_AVERAGES[rules.id]


@every_rules
def test_the_table_was_made_from_these_rules(rules):
    stale = "the rules have changed: run `python3 build.py solve`"
    assert shipped_table(rules).fingerprint == fingerprint(solved(rules).model), stale


def test_the_fingerprint_sees_a_change_that_only_jokers_show():
    model = solved(RULES["official"]).model
    alike = model.alike.copy()
    # On the last card that has one, a placement of five alike is no longer allowed.
    alike.flat[np.flatnonzero(alike != NONE)[-1]] = NONE
    assert fingerprint(model._replace(alike=alike)) != fingerprint(model)


@every_rules
def test_stored_values_are_within_half_a_step(rules):
    model, values, table = solved(rules).model, solved(rules).values, shipped_table(rules)
    chooser = random.Random(1)
    for filled, armed in chooser.choices(model.cards.tolist(), k=5000):
        upper = chooser.randrange(rules.upper_target + 1)
        exact = values[locate(model, filled, armed)[0], model.row_of[filled % 64, upper]]
        card = Card(
            rules, tuple(0 if filled >> box & 1 else None for box in range(len(rules.boxes)))
        )
        card = card._replace(points=_armed(card) if armed else card.points)
        assert abs(table.look_up(card, [upper])[0] - exact) <= 0.5001 / VALUES.steps


def _armed(card):
    return card.after(Placement(card.rules.all_alike_boxes[0], 50)).points


def test_every_reachable_position_has_a_place():
    model = solved(RULES["free-joker"]).model
    rows = 0
    for filled, row_of in enumerate(model.row_of):
        faces = [face for face in range(1, 7) if filled >> face - 1 & 1]
        totals = {0}
        for face in faces:
            totals = {min(63, total + face * count) for total in totals for count in range(6)}
        in_reach = {total for total in totals if total + 5 * (21 - sum(faces)) >= 63}
        assert len({row_of[total] for total in totals}) == len(in_reach | {0})
        rows += len(totals)
    assert rows * (model.column_of.max() + 1) == 536_448


@given(st.sampled_from(list(RULES.values())), st.integers(0, 2**39), st.data())
def test_only_a_yahtzee_is_placed_differently_from_card_to_card(rules, filled, data):
    """The solver and Turn score all other rolls once, whatever the card."""
    dice = data.draw(st.sampled_from(all_rolls(rules.dice)))
    usual = tuple(Placement(box, rules.plain_points(dice)[box]) for box in rules.usable(filled))
    assert all_alike(dice) or rules.placements(filled, True, dice) == usual


@every_rules
def test_shipped_forecasts_are_close_to_exact_late_in_the_game(rules):
    policy, table = solved(rules), shipped_table(rules)
    forecasts = Forecasts(table, (ASSETS / odds_file(rules)).read_bytes())
    chooser = random.Random(1)
    for turns_left, stage in enumerate(islice(stages(policy), 4)):
        errors = []
        for _ in range(40):
            card = random_card(rules, len(rules.boxes) - turns_left, chooser)
            exact = final_scores(policy.model, stage, card)[card.total :]
            stored = np.array(forecasts.of(card)) / CERTAIN
            errors.append(np.abs(np.cumsum(stored) - np.cumsum(exact)[: len(stored)]).max())
        assert np.mean(errors) <= (0, 0.0005, 0.03, 0.03)[turns_left]

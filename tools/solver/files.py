"""From a rule set to its files."""

from functools import partial

from game.engine.rules import Rules
from game.strategy.evaluators import evaluator
from game.strategy.files import bonuses_file, odds_file, table_file
from tools.solver.bonuses_file import pack_bonuses
from tools.solver.estimates import columns_file, saved_rolls_file
from tools.solver.levels import GAMES
from tools.solver.model import model_of
from tools.solver.odds_file import OddsWriter
from tools.solver.policy import Policy
from tools.solver.spread import stages
from tools.solver.table_file import pack_table
from tools.solver.values import solve
from tools.solver.visits import visits


def make_files(rules: Rules, games: int = GAMES) -> dict[str, bytes]:
    """A rule set's files, by name relative to assets/."""
    if not evaluator(rules).is_exact:
        make = saved_rolls_file if rules.saves_rolls else columns_file
        return {table_file(rules): make(rules, partial(print, flush=True))}
    model = model_of(rules)
    policy = Policy(model, solve(model))
    seen = visits(policy)
    odds = OddsWriter(model, seen.positions)
    for turns_left, stage in enumerate(stages(policy)):
        odds.add(turns_left, stage)
    shares = stage[0, 0][0]  # The last stage is the empty card alone.
    return {
        table_file(rules): pack_table(rules, policy, seen, shares, games),
        odds_file(rules): odds.pack(),
        bonuses_file(rules): pack_bonuses(rules, policy),
    }

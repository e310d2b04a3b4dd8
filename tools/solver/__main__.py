"""Remakes every file in assets/tables."""

from game.engine.rules import RULES, Rules
from game.strategy.odds import odds_files
from game.strategy.table import table_file
from tools.paths import ASSETS
from tools.solver.model import tabulate
from tools.solver.odds_file import OddsWriter
from tools.solver.policy import Policy
from tools.solver.spread import stages
from tools.solver.table_file import pack_table
from tools.solver.values import solve
from tools.solver.visits import visits


def remake(rules: Rules) -> None:
    """Solve one rule set and write its files."""
    model = tabulate(rules)
    policy = Policy(model, solve(model))
    print(f"{rules.id}: best average {policy.values[0, 0]:.4f}", flush=True)
    seen = visits(policy)
    odds = OddsWriter(model, seen.positions)
    for turns_left, stage in enumerate(stages(policy)):
        odds.add(turns_left, stage)
    _write(table_file(rules), pack_table(rules, policy, seen, stage[0, 0][0]))
    _write(odds_files(rules)[0], odds.pack())


def _write(name: str, data: bytes) -> None:
    (ASSETS / name).write_bytes(data)
    print(f"  {name}: {len(data):,} bytes", flush=True)


if __name__ == "__main__":
    for each in RULES.values():
        remake(each)

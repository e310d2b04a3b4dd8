"""Remakes every file in assets/tables."""

from collections import deque

from game.engine.rules import RULES, Rules
from game.strategy.table import table_file
from tools.paths import ASSETS
from tools.solver.model import tabulate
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
    start = deque(stages(policy), maxlen=1)[0]
    _write(table_file(rules), pack_table(rules, policy, visits(policy), start[0, 0][0]))


def _write(name: str, data: bytes) -> None:
    (ASSETS / name).write_bytes(data)
    print(f"  {name}: {len(data):,} bytes", flush=True)


if __name__ == "__main__":
    for each in RULES.values():
        remake(each)

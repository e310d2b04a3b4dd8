"""Remakes the files in assets/tables: those of the rule sets named, or all."""

import sys

from game.engine.rule_sets import RULES
from game.strategy.evaluators import open_table
from game.strategy.files import table_file
from tools.paths import ASSETS
from tools.solver.files import make_files

if unknown := set(sys.argv[1:]) - RULES.keys():
    sys.exit(f"No rules are called {min(unknown)}. Try: {', '.join(RULES)}.")

for rules in [RULES[name] for name in sys.argv[1:] or RULES]:
    for name, data in make_files(rules).items():
        (ASSETS / name).write_bytes(data)
        print(f"{name}: {len(data):,} bytes")
    table = open_table(rules, (ASSETS / table_file(rules)).read_bytes())
    print(f"{rules.id}: par {table.par:.4f}, levels {table.level_averages}", flush=True)

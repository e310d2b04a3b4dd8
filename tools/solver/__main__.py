"""Remakes every file in assets/tables."""

from game.engine.rules import RULES
from tools.paths import ASSETS
from tools.solver.files import make_files
from tools.solver.games import shipped_table

for rules in RULES.values():
    for name, data in make_files(rules).items():
        (ASSETS / name).write_bytes(data)
        print(f"{name}: {len(data):,} bytes")
    print(f"{rules.id}: best average {shipped_table(rules).par:.4f}", flush=True)

"""Our solver beside the yatzy-solver package: official rules, one thread, a process each."""

import os
import subprocess
import sys
import tempfile
from typing import NamedTuple

from tools.bench.measuring import report
from tools.paths import ROOT

OURS = """
from game.engine.rules import OFFICIAL
from tools.solver.model import model_of
from tools.solver.values import solve
best = solve(model_of(OFFICIAL))[0, 0]
"""
THEIRS = """
import yatzy_solver
solver = yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
best = solver.state_value("upper 0 | filled -")
"""
REPORT = """
import resource, sys, time
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(best, time.process_time(), peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in ("RAYON", "NUMBA", "OMP", "OPENBLAS")}


class Run(NamedTuple):
    """A whole process, its imports included."""

    best_average: float
    cpu_seconds: float
    megabytes: float


def main() -> bool:
    """Print the figures. True if all meet their targets."""
    with tempfile.TemporaryDirectory() as cache:
        first, ours, theirs = (_run(code, cache) for code in (OURS, OURS, THEIRS))
    report("yatzy-solver", theirs.cpu_seconds, "s")
    report("Our solver", ours.cpu_seconds, "s")
    report("Our solver's first run, which compiles it", first.cpu_seconds, "s")
    difference = abs(ours.best_average - theirs.best_average)
    met = [
        report("Our time over theirs", ours.cpu_seconds / theirs.cpu_seconds, at_most=0.5),
        report("  on the first run", first.cpu_seconds / theirs.cpu_seconds),
        report("Our peak memory", max(first.megabytes, ours.megabytes), "MB", at_most=500),
        report("Best averages differ by, in millionths", difference * 1e6, at_most=1),
    ]
    return all(met)


def _run(code: str, cache: str) -> Run:
    """Measure code that sets `best`, in a new process with `cache` as Numba's cache."""
    environment = {**os.environ, **ONE_THREAD, "NUMBA_CACHE_DIR": cache}
    output = subprocess.check_output(
        [sys.executable, "-c", code + REPORT], cwd=ROOT, env=environment
    )
    return Run(*map(float, output.split()))

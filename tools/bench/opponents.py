"""The computer players as shipped: their averages, Champion's win rate, and thinking time.

`python -m tools.bench.opponents --long` plays the many more games behind docs/figures.md.
"""

import json
import subprocess
import sys
from statistics import fmean, median
from typing import NamedTuple

from game.engine.rule_sets import OFFICIAL
from game.engine.rules import Rules
from game.strategy.styles import STYLES
from tools.bench.measuring import percentile, report
from tools.harness.games import SOLVED_RULES, shipped_table
from tools.harness.trials import Estimate, average_score, match
from tools.paths import ROOT

LEAST_WIN_RATE = 0.513
LADDER = {"easy": 180, "medium": 220, "hard": 242}  # The aims, under the official rules.
LEEWAY = 5  # How far from its aim an average may be.


class Effort(NamedTuple):
    """How many games to play. A seed of a match is two games."""

    solo_games: int
    match_seeds: dict[Rules, int]
    win_rate_error: float
    table_seeds: int
    """For Champion among three and among four."""


SHORT = Effort(100, {OFFICIAL: 350}, win_rate_error=0.001, table_seeds=25)
LONG = Effort(
    800,
    dict.fromkeys(SOLVED_RULES, 150) | {OFFICIAL: 2400},
    win_rate_error=0.0003,
    table_seeds=200,
)


def main(effort: Effort = SHORT) -> bool:
    """Print the figures. True if all meet their targets."""
    met = [_thinking_time()]
    met += [_level(level, rules, effort.solo_games) for rules in SOLVED_RULES for level in STYLES]
    met += [_champion(rules, seeds, effort) for rules, seeds in effort.match_seeds.items()]
    met += [champion_among(players, effort.table_seeds) for players in (3, 4)]
    return all(met)


def _thinking_time() -> bool:
    """Report the timings from Pyodide. True if no job is slow enough to notice."""
    script = ROOT / "tools" / "bench" / "thinking.mjs"
    timings = json.loads(subprocess.check_output(["node", script]))
    met = []
    for name, times in sorted(timings.items()):
        report(f"{name}, median", median(times), "ms")
        met.append(report("  slowest", max(times), "ms", at_most=100))
    return all(met)


def _level(level: str, rules: Rules, games: int) -> bool:
    """Report a weaker level's average. True if it is as stated, and near its aim."""
    score = average_score(level, rules, games)
    met = _as_stated(level, rules, score)
    if rules is OFFICIAL:
        near = abs(score.mean - LADDER[level]) <= LEEWAY + 2 * score.error
        met &= _line("  the ladder's aim", "", f"about {LADDER[level]}", near)
    return met


def _as_stated(level: str, rules: Rules, score: Estimate) -> bool:
    """Report an average. True if the stated figure agrees, within chance."""
    stated = shipped_table(rules).level_averages[level]
    figure = f"{score.mean:.1f} ± {score.error:.1f}"
    agrees = abs(score.mean - stated) <= 0.05 + 3 * score.error
    return _line(f"Average of {level}, {rules.id}", figure, f"stated as {stated}", agrees)


def _champion(rules: Rules, seeds: int, effort: Effort) -> bool:
    """Report Champion's match against Optimal. True if it meets every target."""
    result = match(rules, seeds)
    rate, errors = result.win_rate, [100 * error for error in result.chance_errors]
    target, strong = "above 50%", rate.mean - 3 * rate.error > 0.5
    if rules is OFFICIAL:
        target = f"at least {LEAST_WIN_RATE:.1%} ± {effort.win_rate_error:.2%}"
        strong = rate.mean >= LEAST_WIN_RATE and rate.error <= effort.win_rate_error
    won, score = result.games_won, result.average
    average, gives_up = (
        f"{score.mean:.1f} ± {score.error:.1f}",
        score.mean < shipped_table(rules).par,
    )
    confirmed = abs(won.mean - rate.mean) <= 3 * won.error
    met = [
        _line(f"Average of champion, {rules.id}", average, "less than optimal's", gives_up),
        _line(f"  wins against optimal, {2 * seeds:,} games", _percent(rate), target, strong),
        _line("  counting results alone", _percent(won), "the same, within chance", confirmed),
        report("  error of win chances, mean", fmean(errors), "pp", at_most=1),
        report("  error of win chances, 99th percentile", percentile(errors, 99), "pp"),
        report("  error of win chances, largest", max(errors), "pp"),
    ]
    return all(met)


def champion_among(players: int, seeds: int) -> bool:
    """Report Champion's games with several Optimals. True if it wins more than its share."""
    result = match(OFFICIAL, seeds, players)
    rate, won = result.win_rate, result.games_won
    name = f"Champion's wins among {players}, {players * seeds:,} games"
    errors = [100 * error for error in result.chance_errors]
    met = [
        _line(
            name,
            _percent(rate),
            f"above {1 / players:.1%}",
            rate.mean - 3 * rate.error > 1 / players,
        ),
        _line(
            "  counting results alone",
            _percent(won),
            "the same, within chance",
            abs(won.mean - rate.mean) <= 3 * won.error,
        ),
        report("  error of win chances, mean", fmean(errors), "pp", at_most=1),
        report("  error of win chances, 99th percentile", percentile(errors, 99), "pp"),
        report("  error of win chances, largest", max(errors), "pp"),
    ]
    return all(met)


def _percent(estimate: Estimate) -> str:
    return f"{estimate.mean:.2%} ± {estimate.error:.3%}"


def _line(name: str, figure: str, target: str, met: bool) -> bool:
    """Print a figure beside a target given in words, and pass on whether it was met."""
    print(f"{name:<48}{figure:>19}     {target}: {'met' if met else 'MISSED'}", flush=True)
    return met


if __name__ == "__main__":
    sys.exit(not main(LONG if "--long" in sys.argv else SHORT))

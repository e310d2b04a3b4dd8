"""How much the named habits cover, how surely one is found, and whether praise is deserved."""

from game.engine.rule_sets import OFFICIAL, RULES
from game.strategy.coach.habits import Habit, has_habits
from game.strategy.styles import STYLES
from tools.bench.measuring import report
from tools.harness.habits import named_share, top_habit
from tools.harness.trials import praised_gains

GAMES, PLAYERS, MATCHES = 100, 50, 150


def main() -> bool:
    met = []
    for level in STYLES:
        unnamed = max(
            1 - named_share(level, rules, GAMES) for rules in filter(has_habits, RULES.values())
        )
        met.append(
            report(f"{level}: points under no habit, worst rules", 100 * unnamed, "%", at_most=20)
        )
    for habit in Habit:
        missed = sum(top_habit(habit, OFFICIAL, str(seed)) is not habit for seed in range(PLAYERS))
        met.append(
            report(f"{habit}: not on top, of {PLAYERS} players", missed, at_most=PLAYERS / 10)
        )
    gains = praised_gains(OFFICIAL, MATCHES)
    report(f"least exact gain of {len(gains)} moves that would be praised", 100 * min(gains), "pp")
    met.append(report("  of which win no more often", sum(gain <= 0 for gain in gains), at_most=0))
    return all(met)

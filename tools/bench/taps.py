"""From a tap to the next painted frame, on a slow CPU, through whole games against the computer."""

from collections import defaultdict
from statistics import median

from tools.bench.harness import SLOW_CPU, open_game, percentile, report, tap

GAMES = 2
# Longer than the guard against a double tap, and about a person's pace.
THINK_MS = 450
TURN = [
    ("roll", "#roll"),
    ("hold", '[data-die="0"]'),
    ("hold", '[data-die="3"]'),
    ("roll", "#roll"),
    ("score", '[data-status="offered"]'),
]


def main() -> bool:
    times = defaultdict(list)
    with open_game("?players=human,optimal&seed=taps&pace=fast", slow=True) as page:
        for game in range(GAMES):
            if game:
                page.click("#rematch")
            while page.evaluate("probes.turn()") != "over":
                for action, selector in TURN:
                    page.wait_for_timeout(THINK_MS)
                    times[action].append(tap(page, selector))
    print(f"{SLOW_CPU}x slower CPU, animations on")
    for action, each in times.items():
        report(f"{action}: median of {len(each)}", median(each), "ms")
    every = [time for each in times.values() for time in each]
    return report("all taps: 95th percentile", percentile(every, 95), "ms", at_most=50)

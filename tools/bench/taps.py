"""From a tap to the next painted frame, through a whole game against the computer."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.measuring import SLOW_CPU, open_game, percentile, report, slow_down, tap, tap_until

GAME = "?players=human,optimal&seed=taps&pace=fast"
# Longer than the tap rule waits for a new control, and about a person's pace.
THINK_MS = 450
OFFERED = '[data-status="offered"]'
TURN = [
    ("roll", "#roll"),
    ("hold", '[data-die="0"]'),
    ("hold", '[data-die="3"]'),
    ("roll", "#roll"),
    ("score", OFFERED),
]


def main() -> bool:
    print("Full speed, animations on")
    with open_game(GAME) as page:
        _play(page, at_most=None)
    print(f"\n{SLOW_CPU}x slower CPU, animations on")
    with open_game(GAME) as page:
        full_speed = page.evaluate("probes.spin()")
        slow_down(page)
        # Chromium's throttle is not exact, least of all on a virtual machine.
        report("a fixed sum is slower by", page.evaluate("probes.spin()") / full_speed, "x")
        met = _play(page, at_most=50)
        page.wait_for_timeout(THINK_MS)
        page.click("#rematch")
        _until_the_card(page)
    return met


def _until_the_card(page: Page) -> None:
    """The card follows the dice by a frame or more; this is how long it takes."""
    rolls, scores = [], []
    while page.evaluate("probes.turn()") != "over":
        page.wait_for_timeout(THINK_MS)
        rolls.append(tap_until(page, "#roll", OFFERED))
        page.wait_for_timeout(THINK_MS)
        scores.append(tap_until(page, OFFERED, ".fresh"))
    report("roll, until the card has its offers: median", median(rolls), "ms")
    report("score, until the card has it: median", median(scores), "ms")


def _play(page: Page, *, at_most: float | None) -> bool:
    times = defaultdict(list)
    while page.evaluate("probes.turn()") != "over":
        for action, selector in TURN:
            page.wait_for_timeout(THINK_MS)
            times[action].append(tap(page, selector))
    for action, each in times.items():
        report(f"{action}: median of {len(each)}", median(each), "ms")
    every = [time for each in times.values() for time in each]
    return report("all taps: 95th percentile", percentile(every, 95), "ms", at_most=at_most)

"""From a tap to the next painted frame, and the frames of a throw, through whole games."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.measuring import SLOW_CPU, open_game, percentile, report, slow_down, tap, tap_until

GAME = "?players=human,optimal&seed=taps"
# Longer than the tap rule waits for a new control, and about a person's pace.
THINK_MS = 450
FRAME_MS = 1000 / 60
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
        taps_met = _play(page, at_most=50)
        page.wait_for_timeout(3 * THINK_MS)
        page.click("#rematch")
        return _throws(page) and taps_met


def _ready(page: Page) -> bool:
    """Wait until a person would act. False if the game is over."""
    turn = page.evaluate("probes.turn()")
    page.wait_for_timeout(THINK_MS)
    return bool(turn != "over")


def _play(page: Page, *, at_most: float | None) -> bool:
    times = defaultdict(list)
    while _ready(page):
        for action, selector in TURN:
            _ready(page)
            times[action].append(tap(page, selector))
    for action, each in times.items():
        report(f"{action}: median of {len(each)}", median(each), "ms")
    every = [time for each in times.values() for time in each]
    return report("all taps: 95th percentile", percentile(every, 95), "ms", at_most=at_most)


def _throws(page: Page) -> bool:
    """Three throws of all five dice in each turn, and then how long the card takes to answer."""
    due, drawn, scores = [], [], []
    while _ready(page):
        for _roll in range(3):
            page.evaluate("probes.watchThrow()")
            tap(page, "#roll")
            frames = page.evaluate("probes.frames")
            due.append(int((frames["end"] - frames["start"]) / FRAME_MS))
            drawn.append(min(len(frames["times"]), due[-1]))
            _ready(page)
        scores.append(tap_until(page, OFFERED, ".fresh"))
    report("score, until the card has it: median", median(scores), "ms")
    worst = max(1 - got / wanted for got, wanted in zip(drawn, due, strict=True))
    report("frames dropped: the worst throw", 100 * worst, "%")
    dropped = 100 * (1 - sum(drawn) / sum(due))
    return report(f"frames dropped: {len(due)} throws", dropped, "%", at_most=5)

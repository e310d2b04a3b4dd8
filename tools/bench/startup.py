"""How soon the game starts, beside a stock PyScript page and on slow connections."""

import tempfile
from collections import Counter
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from tools.bench.measuring import SLOW_CPU, built_site, phone, report
from tools.bench.stock import stock_site
from tools.bench.visits import Visit, first_visit, ready_host, two_visits
from tools.harness.host import Host

RUNS = 5
SLOW_RUNS = 3
SLOW_MEGABITS = (20, 9, 1.6)


def main() -> bool:
    with (
        ready_host(built_site()) as game,
        ready_host(stock_site()) as stock,
        sync_playwright() as playwright,
    ):
        met = _beside_stock(playwright, game, stock)
        met &= _longest_task(playwright, game, stock)
        for megabits in SLOW_MEGABITS:
            _on_slow_line(playwright, game, megabits)
        return met


def _beside_stock(playwright: Playwright, game: Host, stock: Host) -> bool:
    print("\nLoopback, at full speed")
    ours, theirs, rolls = [], [], []
    for _run in range(RUNS):  # Interleaved, so that a busy moment hits both alike.
        ours.append(two_visits(playwright, game))
        theirs.append(two_visits(playwright, stock))
        rolls.append(_first_roll(playwright, game))
    met = [report("first roll on screen", median(rolls), "ms")]
    for index, (name, target) in enumerate([("first visit", 0.5), ("return visit", 0.25)]):
        our_time, their_time = (median(run[index].time for run in runs) for runs in (ours, theirs))
        report(f"{name}: Python answers", our_time, "ms")
        report(f"{name}: the stock page", their_time, "ms")
        met.append(report(f"{name}: ratio", our_time / their_time, at_most=target))
    return _report_bytes(*ours[0], stock=theirs[0][0]) and all(met)


def _longest_task(playwright: Playwright, game: Host, stock: Host) -> bool:
    print(f"\nThe longest task of a first visit, with a {SLOW_CPU}x slower CPU")

    def longest(host: Host) -> float:
        with (
            tempfile.TemporaryDirectory() as profile,
            phone(playwright, profile, slow=True) as page,
        ):
            page.goto(host.address, wait_until="commit")
            return float(page.evaluate("probes.ready.then(probes.rest).then(probes.longestTask)"))

    runs = [(longest(game), longest(stock)) for _run in range(SLOW_RUNS)]
    ours, theirs = (median(times) for times in zip(*runs, strict=True))
    report("the game", ours, "ms")
    report("the stock page", theirs, "ms")
    return report("ratio", ours / theirs, at_most=0.08)


def _on_slow_line(playwright: Playwright, game: Host, megabits: float) -> None:
    print(f"\nA first visit at {megabits:g} Mbit/s, with a {SLOW_CPU}x slower CPU")
    game.bits_per_second = megabits * 1e6
    rolls = [_first_roll(playwright, game, slow=True) for _run in range(SLOW_RUNS)]
    starts = [first_visit(playwright, game, slow=True).time for _run in range(SLOW_RUNS)]
    report("first roll on screen", median(rolls), "ms")
    report("Python answers", median(starts), "ms")


def _first_roll(playwright: Playwright, host: Host, *, slow: bool = False) -> float:
    with tempfile.TemporaryDirectory() as profile, phone(playwright, profile, slow=slow) as page:
        page.goto(host.address, wait_until="commit")
        return float(page.evaluate("probes.firstRoll()"))


def _report_bytes(first: Visit, again: Visit, *, stock: Visit) -> bool:
    counts = Counter(transfer.path for transfer in first.in_all if transfer.size)
    glance = sum(transfer.size for transfer in first.in_all)
    met = [
        report("sent for the first turn", first.transfers[0].size / 1e3, "KB", at_most=50),
        report("sent until Python answers", first.size / 1e6, "MB", at_most=3.6),
        report("sent by the stock page", stock.size / 1e6, "MB"),
        report("sent in all, if no game is finished", glance / 1e6, "MB", at_most=6),
        report("files sent twice", sum(count > 1 for count in counts.values()), at_most=0),
        report("sent on a return visit", again.size, "B", at_most=0),
        report("the one-file game", len(built_site()["yahtzee.html"]) / 1e6, "MB", at_most=18),
    ]
    return all(met)

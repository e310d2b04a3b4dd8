"""How soon the game starts, beside a stock PyScript page in the same run."""

import tempfile
from collections import Counter
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from tools.bench.measuring import SLOW_CPU, built_site, phone, report, settle
from tools.bench.stock import stock_site
from tools.harness.host import Host, Transfer, compressed

RUNS = 5
SLOW_RUNS = 3
SLOW_LINE = 20e6
# Long enough for the browser to store the code it compiled, for either page.
STAY_MS = 3000


class Visit(NamedTuple):
    """Milliseconds until Python answered, and what had been sent by then."""

    time: float
    transfers: list[Transfer]


def main() -> bool:
    game, stock = Host(built_site()), Host(stock_site())
    for content in [*game.contents.values(), *stock.contents.values()]:
        compressed(content)  # Now, and not while the clock runs.
    with game.running(), stock.running(), sync_playwright() as playwright:
        return all([_compare(playwright, game, stock, slow=slow) for slow in (False, True)])  # noqa: C419


def _compare(playwright: Playwright, game: Host, stock: Host, *, slow: bool) -> bool:
    print(f"\n20 Mbit/s and a {SLOW_CPU}x slower CPU" if slow else "Full speed")
    game.bits_per_second = stock.bits_per_second = SLOW_LINE if slow else None
    ours, theirs, rolls = [], [], []
    for _run in range(
        SLOW_RUNS if slow else RUNS
    ):  # Interleaved, so that a busy moment hits both alike.
        ours.append(_two_visits(playwright, game, slow=slow))
        theirs.append(_two_visits(playwright, stock, slow=slow))
        rolls.append(_first_roll(playwright, game, slow=slow))
    met = [report("first roll on screen", median(rolls), "ms")]
    for index, (name, target) in enumerate([("first visit", 0.5), ("return visit", 0.4)]):
        our_time, their_time = (median(run[index].time for run in runs) for runs in (ours, theirs))
        report(f"{name}: Python answers", our_time, "ms")
        report(f"{name}: the stock page", their_time, "ms")
        met.append(report(f"{name}: ratio", our_time / their_time, at_most=target))
    if not slow:
        met.append(_report_bytes(*ours[0], stock=theirs[0][0]))
    return all(met)


def _two_visits(playwright: Playwright, host: Host, *, slow: bool) -> tuple[Visit, Visit]:
    """A first visit with an empty profile, and a return after the browser was closed."""

    def visit(profile: str) -> Visit:
        with phone(playwright, profile, slow=slow) as page:
            host.log.clear()
            page.goto(host.address, wait_until="commit")
            result = Visit(page.evaluate("probes.ready"), list(host.log))
            if "sw.js" in host.contents:
                settle(page)
            page.wait_for_timeout(STAY_MS)
            return result

    with tempfile.TemporaryDirectory() as profile:
        return visit(profile), visit(profile)


def _first_roll(playwright: Playwright, host: Host, *, slow: bool) -> float:
    with tempfile.TemporaryDirectory() as profile, phone(playwright, profile, slow=slow) as page:
        page.goto(host.address, wait_until="commit")
        return float(page.evaluate("probes.firstRoll()"))


def _report_bytes(first: Visit, again: Visit, *, stock: Visit) -> bool:
    def total(visit: Visit) -> int:
        return sum(transfer.size for transfer in visit.transfers)

    counts = Counter(transfer.path for transfer in first.transfers)
    met = [
        report("sent before the first roll", first.transfers[0].size / 1e3, "KB", at_most=30),
        report("sent until Python answers", total(first) / 1e6, "MB", at_most=5.4),
        report("sent by the stock page", total(stock) / 1e6, "MB"),
        report("files sent twice", sum(count > 1 for count in counts.values()), at_most=0),
        report("sent on a return visit", total(again), "B", at_most=0),
        report("the one-file game", len(built_site()["yahtzee.html"]) / 1e6, "MB", at_most=18),
    ]
    return all(met)

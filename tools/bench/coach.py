"""How soon a hint and a two-player review appear, and how long the page is ever kept busy."""

from statistics import median

from playwright.sync_api import Page

from tools.bench.measuring import open_game, report, tap_until

GAMES = 3
THINK_MS = 300
WATCH_TASKS = """() => {
  globalThis.longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""


def main() -> bool:
    hints: list[float] = []
    reviews, complete = [], []
    with open_game("?players=human,optimal&pace=instant") as page:
        page.evaluate(WATCH_TASKS)
        for _game in range(GAMES):
            _play_with_hints(page, hints)
            reviews.append(tap_until(page, "#review", "[data-review]"))
            page.keyboard.press("Escape")
            complete.append(tap_until(page, "#review", ".decisions"))
            page.keyboard.press("Escape")
            page.click("#rematch")
            page.wait_for_selector("#result", state="hidden")
        longest = page.evaluate("longest")
    report("hint: the first of a visit", hints[0], "ms")
    report(f"hint: median of {len(hints)}", median(hints), "ms")
    return all(
        [
            report("hint: slowest", max(hints), "ms", at_most=50),
            report(f"two-player review: slowest of {GAMES}", max(reviews), "ms", at_most=300),
            report("the same with grades and win chart", max(complete), "ms"),
            report("longest task (0 if none reached 50 ms)", longest, "ms"),
            *(_larger_game(rules) for rules in ("maxi", "triple")),
        ]
    )


def _larger_game(rules: str) -> bool:
    """One game in which the hints are followed, so that saved rolls add up."""
    hints: list[float] = []
    with open_game(f"?players=human,optimal&pace=instant&seed=bench&rules={rules}") as page:
        page.wait_for_timeout(10 * THINK_MS)
        page.evaluate(WATCH_TASKS)
        while page.evaluate("probes.turn()") != "over":
            page.click("#roll")
            page.wait_for_timeout(THINK_MS / 3)
            hints.append(tap_until(page, "#hint", "[data-reason]"))
            if page.locator(".cell.marked").count():
                page.click(".cell.marked")
        review, longest = tap_until(page, "#review", "[data-review]"), page.evaluate("longest")
    report(f"{rules}: hint, median of {len(hints)}", median(hints), "ms")
    report(f"{rules}: two-player review", review, "ms")
    is_quick = report(f"{rules}: hint, slowest", max(hints), "ms", at_most=100)
    return report(f"{rules}: longest task", longest, "ms", at_most=100) and is_quick


def _play_with_hints(page: Page, times: list[float]) -> None:
    while page.evaluate("probes.turn()") != "over":
        page.click("#roll")
        page.wait_for_timeout(THINK_MS)
        asks = page.get_attribute("html", "data-ranked") == "true"
        if asks:
            page.click("#hint")
            page.wait_for_timeout(THINK_MS)
        times.append(tap_until(page, ".question .strong" if asks else "#hint", "[data-reason]"))
        page.locator("[data-status=offered]").first.click()

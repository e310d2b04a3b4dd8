"""The first start on a long history that an earlier release stored, while someone plays."""

import json
import time

from playwright.sync_api import Page

from tools.bench.measuring import first_visit, report, tap
from tools.paths import ROOT

RECORDED = ROOT / "tests" / "fixtures" / "recorded"
# From the moment that Python answers, since starting it takes as long with any history.
WATCH_TASKS = """async () => {
  await probes.ready;
  window.longest = 0;
  const note = (list) => list.getEntries().forEach((task) => {
    longest = Math.max(longest, task.duration);
  });
  await new Promise((resolve) => setTimeout(resolve));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""
UPGRADED = """async () => {
  const opening = indexedDB.open(`${yahtzee.prefix}archive`, 1);
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const layout = opening.result.transaction("entries").objectStore("entries").get("layout");
  await new Promise((resolve) => (layout.onsuccess = resolve));
  opening.result.close();
  return layout.result === "4";
}"""
TURN = ("#roll", "[data-status=offered]")


def main() -> bool:
    cases = (("1f4332f-ann", 2000), ("1f4332f-ann", 20_000), ("3c8a3ad-dad", 20_000))
    return all([_measure(device, count) for device, count in cases])  # noqa: C419 - all are run


def _storage(device: str, count: int) -> dict[str, dict[str, str]]:
    """A recorded browser's storage, with its longest game there so many times."""
    recorded = json.loads((RECORDED / f"{device}.json").read_text(encoding="utf-8"))
    database = recorded["database"]
    game = max((text for key, text in database.items() if key.startswith("game:")), key=len)
    game_id, seed = (json.loads(game)[name] for name in ("id", "seed"))
    for number in range(count):
        database[f"game:{number:x}"] = game.replace(game_id, f"{number:x}").replace(
            seed, str(number)
        )
        database[f"summary:{number:x}"] = database[f"summary:{game_id}"]
    return {"local": recorded["local"], "database": database}


def _measure(device: str, count: int) -> bool:
    with first_visit("?players=human&pace=instant", _storage(device, count)) as page:
        page.evaluate(WATCH_TASKS)
        began, taps = time.perf_counter(), _play_until_upgraded(page)
        seconds = time.perf_counter() - began
        taps += _finish(page)
        name = f"{count} games of {device.partition('-')[0]}"
        report(f"{name}: upgraded after", seconds, "s")
        report("  the slowest tap meanwhile", max(taps), "ms")
        # The browser reports no task under 50 ms.
        return report("  the longest task", max(50, page.evaluate("longest")), "ms", at_most=100)


def _play_until_upgraded(page: Page) -> list[float]:
    taps: list[float] = []
    while not (taps and page.evaluate(UPGRADED)):
        page.wait_for_timeout(1000)
        if len(taps) < 12 * len(TURN):
            taps += [tap(page, selector) for selector in TURN]
    return taps


def _finish(page: Page) -> list[float]:
    taps = []
    while page.get_attribute("html", "data-turn") != "over":
        taps += [tap(page, selector) for selector in TURN]
    page.wait_for_selector(".facts :text('your average')")  # That takes the whole history.
    return taps

"""Whether a tab grows while a hundred games are played in it."""

from playwright.sync_api import Page

from tools.bench.measuring import open_game, report

# Bounded caches fill during the first games; growth is counted from there.
WARM_UP = 50
GAMES = 100
REST_MS = 3000  # For the last games to be filed: a request that is under way has listeners.
# How much more of each counts as no growth. The heap's allowance is for compiled code.
ALLOWANCE = {"JavaScript heap, KB": 1000, "Python's memory, KB": 0, "nodes": 50, "listeners": 0}

PLAY = """async (games) => {
  const press = (selector) => document.querySelector(selector).click();
  const breathe = () => new Promise((resolve) => setTimeout(resolve));
  for (let game = 0; game < games; game++) {
    while ((await probes.turn()) !== "over") {
      ["#roll", "[data-die]", "#roll", "[data-status=offered]"].forEach(press);
      await breathe();
    }
    while (!document.querySelector("#rematch")) await breathe();
    press("#rematch");
    await breathe();
  }
  await probes.turn();
}"""


def main() -> bool:
    with open_game("?players=human,optimal&seed=memory&pace=instant") as page:
        page.evaluate(PLAY, WARM_UP)
        before = _measure(page)
        page.evaluate(PLAY, GAMES)
        after = _measure(page)
    met = []
    for name, allowance in ALLOWANCE.items():
        report(f"{name}: after {WARM_UP} games", before[name])
        growth = after[name] - before[name]
        met.append(report(f"{name}: growth in {GAMES} more", growth, at_most=allowance))
    return all(met)


def _measure(page: Page) -> dict[str, int]:
    page.wait_for_timeout(REST_MS)
    session = page.context.new_cdp_session(page)
    for _pass in range(3):  # Finalizers free proxies, which a later pass collects.
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(200)
    counters = session.send("Memory.getDOMCounters")
    figures = [
        session.send("Runtime.getHeapUsage")["usedSize"] // 1000,
        page.evaluate("probes.wasmBytes()") // 1000,
        counters["nodes"],
        counters["jsEventListeners"],
    ]
    session.detach()
    return dict(zip(ALLOWANCE, figures, strict=True))

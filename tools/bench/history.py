"""Start-up, a move, statistics and progress with 5,000 stored games, beside the same with 5."""

import time
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from game.engine.rule_sets import OFFICIAL
from game.engine.state import Move, State
from game.formats.backups import Contents, write_backups
from game.formats.saves import write_game
from game.model.game import Game
from game.model.origins import ORDINARY
from game.model.people import Roster
from game.model.settings import Settings
from game.strategy.opponents import choose
from game.strategy.playout import played_out
from tools.bench.measuring import open_game, report, tap, tap_until
from tools.harness.games import shipped_table

FEW, MANY = 5, 5000
DIFFERENT_GAMES = 40
RUNS = 7
TURN = ("#roll", "#roll", "#roll", "[data-status=offered]")
# The time until the habits are there, and the longest for which a timer was held up until then.
UNTIL_HABITS = """async () => {
  const times = [performance.now()];
  while (document.querySelector("dialog .working")) {
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now());
  }
  const gaps = times.slice(1).map((time, n) => time - times[n]);
  return [times.at(-1) - times[0], Math.max(0, ...gaps)];
}"""
NOISE = 1.2  # Two runs of the same thing differ by up to this much.


class Costs(NamedTuple):
    """Median milliseconds."""

    start: float
    move: float
    statistics: float
    progress: float
    habits: float
    longest_task: float


def main() -> bool:
    games = _games()
    few, many = (_measure(games, count) for count in (FEW, MANY))
    return all(
        [
            report(f"start-up: {MANY} games / {FEW}", many.start / few.start, at_most=NOISE),
            report(f"a move: {MANY} games / {FEW}", many.move / few.move, at_most=NOISE),
            report(f"statistics open, {FEW} games", few.statistics, "ms"),
            report(f"statistics open, {MANY} games", many.statistics, "ms", at_most=300),
            report(f"progress opens, {MANY} games", many.progress, "ms", at_most=300),
            report("  until it has the habits", many.habits, "ms"),
            report("  the longest wait for a tap meanwhile", many.longest_task, "ms", at_most=50),
        ]
    )


def _games() -> list[Game]:
    """Finished games against Optimal, with the mistakes of Medium in the person's seat."""

    def move(state: State) -> Move:
        return choose(("medium", "optimal")[state.seat], state, shipped_table(OFFICIAL), None)

    def game(seed: int) -> Game:
        *_earlier, (_state, _move, end) = played_out(Game.new(seed=str(seed)).record, move)
        return Game.of(end, ORDINARY)._replace(mistakes=(36.5, 0))

    return [game(seed) for seed in range(DIFFERENT_GAMES)]


def _backup(games: list[Game], count: int) -> bytes:
    now = int(time.time())
    stored = (
        games[n % len(games)]._replace(
            id=f"game-{n}",
            record=games[n % len(games)].record._replace(seed=f"seed-{n}"),
            started=now - 900 * n,
            finished=now - 900 * n,
        )
        for n in range(count)
    )
    (backup,) = write_backups(
        Contents(list(map(write_game, stored)), [], Roster.new(), []), Settings(), []
    )
    return backup


def _measure(games: list[Game], count: int) -> Costs:
    with open_game("?players=human&pace=instant") as page:
        _restore(page, _backup(games, count), count)
        runs, moves = [], []
        for _run in range(RUNS):
            page.reload()
            start = page.evaluate("probes.ready")
            page.wait_for_timeout(1000)
            moves += [tap(page, selector) for selector in TURN]
            page.click("#menu")
            statistics = tap_until(page, "dialog [data-args*=records]", ".tiles")
            progress = tap_until(page, "dialog [data-args*=progress]", ".rating")
            habits, longest = page.evaluate(UNTIL_HABITS)
            runs.append((start, statistics, progress, progress + habits, longest))
    start, *rest = map(median, zip(*runs, strict=True))
    return Costs(start, median(moves), *rest)


def _restore(page: Page, backup: bytes, count: int) -> None:
    for control in ("#menu", "dialog [data-args*=more]", "dialog [data-args*=backup]"):
        page.click(control)
    began = time.perf_counter()
    page.set_input_files(
        "[type=file]", {"name": "b.json", "mimeType": "text/json", "buffer": backup}
    )
    page.get_by_text("games restored").wait_for()
    report(
        f"restoring {count} games ({len(backup) / 1e6:.1f} MB)", time.perf_counter() - began, "s"
    )

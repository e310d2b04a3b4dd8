"""Start-up, a move and the statistics with 5,000 stored games, beside the same with 5."""

import asyncio
import json
import time
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from game.engine.rules import OFFICIAL
from game.formats.backups import KIND, VERSION
from game.formats.saves import write_game
from game.formats.settings import write_settings
from game.model.game import Game
from game.model.modes import PLAY
from game.model.players import FIRST_PLAYERS
from game.model.settings import Settings
from game.session.completion import optimal_game
from tools.bench.measuring import open_game, report, tap, tap_until
from tools.harness.games import shipped_table

FEW, MANY = 5, 5000
DIFFERENT_GAMES = 40
RUNS = 7
TURN = ("#roll", "#roll", "#roll", "[data-status=offered]")
NOISE = 1.2  # Two runs of the same thing differ by up to this much.


class Costs(NamedTuple):
    """Median milliseconds."""

    start: float
    move: float
    statistics: float


def main() -> bool:
    games = _games()
    few, many = (_measure(games, count) for count in (FEW, MANY))
    return all(
        [
            report(f"start-up: {MANY} games / {FEW}", many.start / few.start, at_most=NOISE),
            report(f"a move: {MANY} games / {FEW}", many.move / few.move, at_most=NOISE),
            report(f"statistics open, {FEW} games", few.statistics, "ms"),
            report(f"statistics open, {MANY} games", many.statistics, "ms", at_most=300),
        ]
    )


def _games() -> list[Game]:
    """Finished two-player games, each made of two solo games of optimal play."""
    table = shipped_table(OFFICIAL)
    solos = [asyncio.run(optimal_game(Game.new().record, table)) for _ in range(DIFFERENT_GAMES)]
    records = [a.beside(b)._replace(players=FIRST_PLAYERS) for a, b in pairwise(solos)]
    return [Game.of(record, PLAY)._replace(mistakes=(12.5, 0)) for record in records]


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
    backup = {"kind": KIND, "version": VERSION, "settings": json.loads(write_settings(Settings()))}
    return json.dumps(
        backup | {"games": [json.loads(write_game(game)) for game in stored]}
    ).encode()


def _measure(games: list[Game], count: int) -> Costs:
    with open_game("?players=human&pace=instant") as page:
        _restore(page, _backup(games, count), count)
        starts, moves, statistics = [], [], []
        for _run in range(RUNS):
            page.reload()
            starts.append(page.evaluate("probes.ready"))
            page.wait_for_timeout(1000)
            moves += [tap(page, selector) for selector in TURN]
            _open_records(page)
            statistics.append(tap_until(page, "dialog [data-args*=statistics]", ".tiles"))
    return Costs(median(starts), median(moves), median(statistics))


def _open_records(page: Page) -> None:
    page.click("#menu")
    page.click("dialog [data-args*=records]")


def _restore(page: Page, backup: bytes, count: int) -> None:
    _open_records(page)
    page.click("dialog [data-args*=backup]")
    began = time.perf_counter()
    page.set_input_files(
        "[type=file]", {"name": "b.json", "mimeType": "text/json", "buffer": backup}
    )
    page.get_by_text("games restored").wait_for()
    report(
        f"restoring {count} games ({len(backup) / 1e6:.1f} MB)", time.perf_counter() - began, "s"
    )

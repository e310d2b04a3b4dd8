"""Films a turn in the built game, for the README."""

import base64
import io
import json
from itertools import count
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game.engine.dice import holding
from game.engine.record import Record
from game.engine.rule_sets import OFFICIAL
from game.engine.state import Keep, Roll, State
from game.formats.saves import write_game
from game.model.game import Game
from game.model.origins import ORDINARY
from game.model.players import FIRST_PLAYERS
from game.strategy.opponents import choose
from tools.harness.browsers import chromium_options
from tools.harness.games import shipped_table
from tools.harness.host import Host
from tools.paths import ROOT
from tools.site.builder import fetched_files, site_contents

TARGET = ROOT / "docs" / "turn.webp"
_WIDTH, _HEIGHT = 1000, 580
_ROUND = 7
_FRAME_MS = 40


def film_turn() -> None:
    """Write TARGET."""
    before, after = _good_turn()
    game, frames = Game.of(before, ORDINARY), list[tuple[float, str]]()
    with (
        Host(site_contents(fetched_files())).running() as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options(playwright)) as browser,
    ):
        page = browser.new_page(
            viewport={"width": _WIDTH, "height": _HEIGHT}, has_touch=True, service_workers="block"
        )
        page.add_init_script(f"""
            const prefix = `yahtzee:${{location.pathname}}:`;
            localStorage[prefix + "game:{game.id}"] = {json.dumps(write_game(game))};
            localStorage[prefix + "last"] = "{game.id}";
        """)
        page.goto(address)
        page.wait_for_selector("html[data-state=ready]")
        page.wait_for_timeout(2000)
        camera = page.context.new_cdp_session(page)

        def keep(frame: dict[str, Any]) -> None:
            frames.append((1000 * frame["metadata"]["timestamp"], frame["data"]))
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        camera.on("Page.screencastFrame", keep)
        camera.send("Page.startScreencast", {"format": "png"})
        _play(page, before, after)
        camera.send("Page.stopScreencast")
        page.wait_for_timeout(500)
    _save(frames)


def _good_turn() -> tuple[Record, Record]:
    """A well played game before and after the person's turn, which ends in a third-roll Yahtzee."""
    for seed in count():
        before = after = Record.replay(FIRST_PLAYERS, str(seed), State.new(OFFICIAL, 2))
        while after.state.cards[0].turns_played < _ROUND:
            before, after = after, _after_turn(after)
        last = after.fillings[-1]
        if last.event.box == "yahtzee" and last.gain and not last.before.rolls_left:
            break
    return before, after


def _after_turn(record: Record) -> Record:
    record = record.then(record.next_roll())
    while isinstance(move := choose("optimal", record.state, shipped_table(OFFICIAL), None), Keep):
        record = record.then(record.next_roll(holding(record.state.dice, move.faces)))
    return record.then(move)


def _play(page: Page, before: Record, after: Record) -> None:
    def tap(selector: str, pause: int) -> None:
        page.tap(selector)
        page.wait_for_timeout(pause)

    page.wait_for_timeout(700)
    for event in after.events[len(before.events) :]:
        if not isinstance(event, Roll):
            page.wait_for_timeout(1500)
            tap(f'[data-seat="0"][data-box="{event.box}"]', 2100)
            continue
        for place, held in enumerate(event.held):
            die = f'[data-die="{place}"]'
            if held != (page.get_attribute(die, "aria-pressed") == "true"):
                tap(die, 220)
        tap("#roll", 1400)


def _save(frames: list[tuple[float, str]]) -> None:
    """The browser sends a frame only when the page changes; this is at a steady rate."""
    start, end = frames[0][0], frames[-1][0]
    times = (start + tick for tick in range(0, int(end - start), _FRAME_MS))
    shown = [max(frame for frame in frames if frame[0] <= time)[1] for time in times]
    first, *others = [Image.open(io.BytesIO(base64.b64decode(data))) for data in shown]
    first.save(
        TARGET,
        save_all=True,
        append_images=others,
        duration=_FRAME_MS,
        quality=65,
        minimize_size=True,
    )
    print(f"Wrote {TARGET} ({TARGET.stat().st_size // 1000} KB).")

"""How soon every screen opens: on a slow phone with little stored, and with a very long history."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page

from game.formats.links import write_code
from game.model.game import Game
from game.session.daily import today
from game.ui.registry import ScreenName
from tools.bench.measuring import SLOW_CPU, open_game, report, slow_down
from tools.bench.stores import LARGE, SMALL, Size, Store, finished, store_of

LIMIT_MS = 100
ADDRESS = "?pace=instant"
A_BOX = "0 chance"
IN_A_RACE = (ScreenName.RACE, ScreenName.SEND)
OVER_ANOTHER_GAME = (*IN_A_RACE, ScreenName.ENTRY)


class Timing(NamedTuple):
    """Milliseconds until a screen opens and until it is filled, and the size of what it shows."""

    opened: float
    filled: float
    longest: float
    """The longest task until all is at rest, or 0 if that is under 50."""
    nodes: int


def main() -> bool:
    print(f"{SMALL.games} games, with a {SLOW_CPU}x slower CPU: until it opens")
    with _page(SMALL) as (page, store):
        slow_down(page)
        screens = _screens(page, store)
    met = [
        report(f"{name} (filled after {each.filled:,.0f} ms)", each.opened, "ms", at_most=LIMIT_MS)
        for name, each in screens.items()
    ]
    print(
        f"\n{LARGE.games:,} games, {LARGE.people} people, {LARGE.series} series: the longest task"
    )
    with _page(LARGE) as (page, store):
        timings = _screens(page, store) | _moments(page, store)
    for name, (_opened, filled, longest, nodes) in timings.items():
        label = f"{name} (filled after {filled:,.0f} ms, {nodes:,} nodes)"
        met.append(report(label, longest, "ms", at_most=LIMIT_MS))
    return all(met)


@contextmanager
def _page(size: Size) -> Iterator[tuple[Page, Store]]:
    """A return visit with so much stored, once it has come to rest."""
    store = store_of(size)
    with open_game(ADDRESS, store.storage) as page:
        page.reload()
        page.evaluate("probes.ready.then(() => probes.rest())")
        yield page, store


def _screens(page: Page, store: Store) -> dict[str, Timing]:
    """The first opening of each screen in the table, over a finished game."""
    timings = {"the result card": _finish(page, ".facts [href$=chart]")}
    for screen in (each for each in ScreenName if each.path and each not in OVER_ANOTHER_GAME):
        if screen is ScreenName.SPOILER:
            link = "#replay=" + write_code(finished(Game.daily(today())).record)
            timings[screen] = _time(page, f"location.hash = '{link}'", _filled(screen))
        else:
            timings[screen] = _open(
                page, screen, A_BOX if screen is ScreenName.ANALYSIS_BOX else ""
            )
    timings["a series link"] = _time(page, f"location.hash = '{store.links[0]}'", "#mode")
    timings["the result card of a race"] = _finish(page, ".facts [href$=people]")
    key = page.get_attribute("#rematch", "data-args") or ""
    for screen in IN_A_RACE:
        timings[screen] = _open(page, screen, key.split('"')[3])
    _open(page, ScreenName.PAD, "")
    _time(page, "probes.press('.sheet-foot .strong')", "html:not(:has(dialog[open]))")
    timings[ScreenName.ENTRY] = _open(page, ScreenName.ENTRY, A_BOX)
    return timings


def _moments(page: Page, store: Store) -> dict[str, Timing]:
    _open(page, ScreenName.PEOPLE, "")
    person = _time(page, "probes.press('dialog .way')", "dialog .tints")
    colour = _time(
        page, "probes.press('.tints > :last-child')", ".tints > :last-child[aria-pressed=true]"
    )
    address = page.url.partition("?")[0]
    page.goto(address + "licenses.txt")
    page.goto(address + ADDRESS + store.links[1], wait_until="commit")
    cold = Timing(*page.evaluate("probes.afterStart('#mode')"))
    return {"a person": person, "their face": colour, "a series link, in a new tab": cold}


def _open(page: Page, screen: ScreenName, about: str) -> Timing:
    return _time(page, f"probes.open('{screen}', '{about}')", _filled(screen))


def _filled(screen: ScreenName) -> str:
    return f"[data-dialog={screen}]:not(:has(.waiting))"


def _finish(page: Page, outcome: str) -> Timing:
    page.evaluate("probes.playToLastBox()")
    return _time(page, "probes.press('[data-status=offered]')", outcome)


def _time(page: Page, script: str, outcome: str) -> Timing:
    timing = page.evaluate(f"probes.time(() => {{ {script} }}, {outcome!r})")
    return Timing(*timing)

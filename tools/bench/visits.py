"""Timed visits to a site, each in a newly started browser."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Playwright

from tools.bench.measuring import phone, settle
from tools.harness.host import Host, Transfer, compressed

# Long enough for the browser to store the code it compiled, for any page.
STAY_MS = 3000


class Visit(NamedTuple):
    """Milliseconds until Python answered, what had been sent by then, and by the visit's end."""

    time: float
    transfers: list[Transfer]
    in_all: list[Transfer]

    @property
    def size(self) -> int:
        """The bytes sent until Python answered."""
        return sum(transfer.size for transfer in self.transfers)


@contextmanager
def ready_host(contents: dict[str, bytes]) -> Iterator[Host]:
    """A running host that has gzipped its files now, and will not do so while the clock runs."""
    for content in contents.values():
        compressed(content)
    host = Host(contents)
    with host.running():
        yield host


def first_visit(playwright: Playwright, host: Host, *, slow: bool = False) -> Visit:
    """A visit with an empty profile, which ends as Python answers."""
    with tempfile.TemporaryDirectory() as profile:
        return _visit(playwright, host, profile, slow=slow, stay=False)


def two_visits(playwright: Playwright, host: Host) -> tuple[Visit, Visit]:
    """A whole first visit with an empty profile, and a return after the browser was closed."""
    with tempfile.TemporaryDirectory() as profile:
        first = _visit(playwright, host, profile, stay=True)
        return first, _visit(playwright, host, profile, stay=False)


def _visit(
    playwright: Playwright, host: Host, profile: str, *, stay: bool, slow: bool = False
) -> Visit:
    with phone(playwright, profile, slow=slow) as page:
        host.log.clear()
        page.goto(host.address, wait_until="commit")
        time, transfers = page.evaluate("probes.ready"), list(host.log)
        if stay and "sw.js" in host.contents:
            settle(page)
        if stay:
            page.wait_for_timeout(STAY_MS)
        return Visit(time, transfers, list(host.log))

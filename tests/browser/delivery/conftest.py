"""A host that can be made to fail, and the engines to test beside Chromium."""

import os

import pytest

from tests.browser.delivery.faults import FaultyHost
from tests.release import release_contents

# Firefox, WebKit and nginx can't be fetched for every machine, so they run where engines are
# asked for. `.ci/run` installs all three, and asks.
collect_ignore = [] if os.environ.get("YAHTZEE_ENGINES") else ["test_engines.py", "test_http2.py"]


@pytest.fixture(scope="session")
def contents():
    return release_contents()


@pytest.fixture
def host(contents):
    """The site under a sub-path, on a port of its own."""
    host = FaultyHost(dict(contents))
    with host.running():
        yield host
        host.mend()

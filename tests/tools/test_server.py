"""The server behind `build.py serve` and the `yahtzee` command."""

import socket
from contextlib import ExitStack

import pytest

from launcher import server


def test_a_pages_connections_all_wait_their_turn():
    with server.listen(server.SiteHandler, 0, 0) as idle, ExitStack() as connections:
        for _request in range(40):
            connection = socket.create_connection(idle.server_address, timeout=0.5)
            assert connections.enter_context(connection).getpeername() == idle.server_address


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_it_does_not_ask_to_reuse_a_port_since_there_that_shares_it(
    monkeypatch, platform, reuses
):
    monkeypatch.setattr(server.sys, "platform", platform)
    with server.listen(server.SiteHandler, 0, 0) as listening:
        assert bool(listening.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses

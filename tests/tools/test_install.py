"""Getting the game: the set-up's messages, the wheel, and the `yahtzee` command."""

import os
import re
import shutil
import socket
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from launcher import server
from tests.release import release_contents
from tools import install
from tools.paths import ROOT


def test_a_missing_node_is_named(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    command = [sys.executable, ROOT / "build.py"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "Node.js 20 or newer" in result.stderr
    assert "Traceback" not in result.stderr


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *_args, **_options: "v18.19.0\n")
    with pytest.raises(SystemExit, match=r"this is v18\.19\.0"):
        install.node_packages()


def test_a_busy_port_is_replaced_only_if_it_was_not_asked_for(capsys):
    with socket.create_server((server.HOST, 0)) as other:
        busy = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Can't use port {busy}"):
            server.listen(server.SiteHandler, busy, busy)
        with server.listen(server.SiteHandler, None, busy) as listening:
            assert listening.server_address[0] == "127.0.0.1"
            assert listening.server_port != busy
    assert "games saved there won't show" in capsys.readouterr().out


def commit_a_copy(repository):
    """Make a repository of the checkout as it stands."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run([*git, *step], cwd=repository, check=True, capture_output=True)


@pytest.mark.skipif(
    not os.environ.get("YAHTZEE_INSTALL"), reason="it builds from nothing; .ci/run asks for it"
)
def test_pip_installs_from_git_a_command_that_serves_the_very_same_site(tmp_path):
    """pip builds the wheel from a fresh clone, so this also shows that builds are reproducible."""
    commit_a_copy(tmp_path / "repository")
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(tmp_path / "venv")
    target = builder.ensure_directories(tmp_path / "venv")
    source = f"git+{(tmp_path / 'repository').as_uri()}"
    pip = [sys.executable, "-m", "pip", "--python", target.env_exe]
    subprocess.run([*pip, "install", "-q", source], cwd=tmp_path, check=True)

    command = [shutil.which("yahtzee", path=target.bin_path), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as game:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", game.stdout.readline())[0]
            expected = release_contents()
            assert [path for path in expected if fetch(address + path) != expected[path]] == []
        finally:
            game.terminate()


def fetch(address):
    with urlopen(address) as response:
        return response.read()

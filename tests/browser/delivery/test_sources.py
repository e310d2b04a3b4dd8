"""The sources as a PyScript app, and seeing an edit."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from launcher.server import LocalHandler
from tests.browser.delivery.steps import KEPT_OFFLINE, run
from tests.browser.player import alert, board, play
from tests.release import release_files
from tools.harness.serving import serving
from tools.paths import NODE_MODULES, ROOT
from tools.site.builder import site_contents, write_site
from tools.site.dev import dev_handler


@pytest.fixture
def checkout(tmp_path):
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    return tmp_path


@pytest.fixture
def dev(visit, checkout):
    with serving(dev_handler(checkout)) as address:
        yield address
        for context in visit.contexts:  # Or their watchers would find the server gone.
            context.close()


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_pyscript_as_it_is_published_plays_a_game_and_shows_each_saved_file(visit, dev, checkout):
    visit.expect_error(r'(?s)play/scene\.py", line.*raise ValueError\("seen in the traceback"\)')
    page = visit(f"{dev}?pace=instant&lang=de", service_workers="allow")
    play(page)
    expect(page.locator("#result")).to_contain_text("Gizmo gewinnt")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert f"{dev}node_modules/@pyscript/core/dist/core.js" in loaded
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0

    page.click("#rematch")
    expect(page.locator("#result")).to_be_hidden()
    play(page, 1)
    before = board(page)
    edit(checkout / "assets/css/1-base.css", "background: var(--felt)", "background: #010203")
    expect(page.locator("html")).to_have_css("background-color", "rgb(1, 2, 3)")

    (checkout / "game/novelty.py").write_text("")
    skip = "session.act(Game.roll)"
    edit(
        checkout / "game/features/play/scene.py", skip, 'raise ValueError("seen in the traceback")'
    )
    edit(checkout / "game/main.py", "from game.ui.app", "import game.novelty\nfrom game.ui.app")
    edit(checkout / "assets/locales/de.po", '"Würfeln"', '"Werfen"')
    expect(page.locator("#roll")).to_contain_text("Werfen", timeout=60_000)
    assert board(page) == before
    page.click("#roll")
    expect(alert(page)).to_contain_text("ValueError")
    assert visit.problems


def test_the_server_keeps_the_rest_of_the_checkout_to_itself(visit, dev, checkout):
    (checkout / "notes.txt").write_text("private")
    request = visit.new_context().request
    for path in ("notes.txt", "game/%2e%2e/notes.txt"):
        assert request.get(dev + path).status == 404


def test_serve_shows_a_new_build_at_the_first_load(visit, site_folder, tmp_path):
    shutil.copytree(site_folder, tmp_path, dirs_exist_ok=True)
    with serving(partial(LocalHandler, directory=tmp_path)) as address:
        page = visit(address, service_workers="allow")
        run(page, KEPT_OFFLINE)
        write_site(tmp_path, site_contents(release_files(), home="https://example.org/new/"))
        page.reload()
        visit.wait(page)
        assert "example.org/new" in page.text_content("#release")
        page.context.close()

import re

import pytest

from game.model.origins import MODES, origin_of
from game.ui import registry
from game.ui.allowed import Allowed
from game.ui.registry import ScreenName
from game.ui.routing.screen import Screen
from tests.support import in_a_loop
from tests.ui.player import finish, visit
from tools.paths import GAME, ROOT

LINKED = [screen for screen in ScreenName if screen.label(Allowed())]


def test_every_path_names_something():
    assert all(
        issubclass(registry.load(screen.path), Screen) for screen in ScreenName if screen.path
    )
    origins = [origin_of(mode) for mode in MODES]
    paths = [registry.COACH, registry.CORNER_BUTTON, registry.PUZZLE, *registry.ON_ARRIVAL]
    paths += [path for _field, path in registry.LINK_OPENERS]
    paths += [*map(registry.scene_path, origins), *map(registry.ending_path, origins)]
    assert all(callable(registry.load(path)) for path in paths)


def test_the_names_in_the_docs_open():
    text = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    line = next(line for line in text.splitlines() if line.startswith("`#screen="))
    assert set(re.findall(r"`([a-z-]+)`", line)) <= set(LINKED)
    assert "`new-game`" in line


def test_style_sheets_and_tests_are_named_after_features():
    features = {path.name for path in (GAME / "features").iterdir()}
    assert {path.stem for path in (ROOT / "assets/css/features").iterdir()} <= features
    assert {path.parent.name for path in (ROOT / "tests/features").glob("*/*.py")} <= features


@pytest.mark.parametrize("screen", LINKED)
@in_a_loop
async def test_an_address_opens_a_screen_over_the_game_once(screen):
    player = await visit("?pace=instant")
    await player.tap("#roll")
    shown = screen if screen.path else screen.entries[0]
    other = await visit(f"?pace=instant#screen={screen}", beside=player)
    assert (other.dialog, other.alerts, other.board) == (shown, "", player.board)
    assert (await other.reloaded()).dialog is None


@pytest.mark.parametrize(
    "address", ["#screen=nope", "#screen=entry", "#screen=", "?hints=off#screen=analysis"]
)
@in_a_loop
async def test_any_other_name_is_refused_with_the_choices(address):
    player = await visit(address)
    assert (player.dialog, "new-game, pad" in player.alerts) == (None, True)


@in_a_loop
async def test_the_rivals_screen_of_earlier_releases_is_part_of_the_scores():
    player = await visit("?pace=instant&players=human,easy,easy")
    await finish(player)
    await player.follow("#screen=rivals")
    assert (player.dialog, player.text(".all-rivals .lost small")) == ("statistics", "Blip")
    assert "Blip (Easy) 1 0 0" in player.text(), "two of one level are one win"

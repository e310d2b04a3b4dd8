import pytest

from tests.support import in_a_loop
from tests.ui.player import visit


@in_a_loop
async def test_the_licences_are_shown_as_text_in_the_page():
    player = await visit()
    player.site.online = False
    await player.open("Licences")
    assert "could not be loaded" in player.alerts
    player.site.online = True
    await player.press("Try again")
    assert (player.text("details"), player.alerts) == ("This game Free <b>", "")


@pytest.mark.parametrize(
    ("address", "has_hints"), [("", True), ("?hints=off", False), ("#daily", False)]
)
@in_a_loop
async def test_the_help_points_to_hint_only_where_there_are_hints(address, has_hints):
    player = await visit(address)
    await player.open("How to play")
    assert ("Tap Hint" in player.text()) == has_hints

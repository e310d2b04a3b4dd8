from tests.support import in_a_loop
from tests.ui.player import visit


@in_a_loop
async def test_the_menu_is_short_and_the_pad_is_a_tab_of_new_game():
    player = await visit()
    await player.tap("#menu")
    assert len(player.all("#dialog-body button")) == 7
    await player.press("New game")
    for tab, screen in (("Score pad", "pad"), ("Pass and play", "new-game")):
        await player.press(tab)
        assert (player.dialog, player.text(".kinds [aria-pressed=true]")) == (screen, tab)

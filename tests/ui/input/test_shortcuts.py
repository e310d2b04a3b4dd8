import pytest

from game.ui.input.shortcuts import shortcut_of
from game.ui.platform import KeyPress
from tests.support import in_a_loop
from tests.ui.player import visit


@pytest.mark.parametrize(
    ("layout", "key", "code", "shortcut"),
    [
        ("English, Caps Lock", "R", "KeyR", "r"),
        ("Russian", "к", "KeyR", "r"),
        ("Greek", "θ", "KeyU", "u"),
        ("Hebrew", "\u05d9", "KeyH", "h"),
        ("an input method", "Process", "KeyR", "r"),
        ("Dvorak", "r", "KeyO", "r"),
        ("Dvorak", "p", "KeyR", ""),
        ("Turkish F", "ı", "KeyR", ""),
        ("French", "é", "Digit2", "2"),
        ("Persian", "۳", "Digit3", "3"),
        ("number pad", "4", "Numpad4", "4"),
        ("Arabic", "؟", "Slash", "?"),
        ("English", "7", "Digit7", ""),
    ],
)
def test_shortcuts_work_on_every_layout(layout, key, code, shortcut):
    assert shortcut_of(KeyPress(key, code, 0)) == shortcut, layout


@in_a_loop
async def test_shortcuts_never_fire_in_a_dialog_and_can_be_turned_off():
    player = await visit()
    await player.key("r")
    await player.key("2")
    before = player.board
    assert len(player.held) == 1
    await player.open("Settings")
    await player.key("r")
    await player.choose("Keyboard shortcuts")
    await player.close()
    for key in "r1h?":
        await player.key(key)
    assert (player.board, player.dialog, player.text("#message")) == (before, None, "")

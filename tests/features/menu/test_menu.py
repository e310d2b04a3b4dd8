import re

from tests.support import in_a_loop
from tests.ui.player import visit


@in_a_loop
async def test_the_menu_is_short_and_a_casual_player_meets_no_jargon():
    player = await visit()
    await player.play()
    await player.tap("#menu")
    assert len(player.all("#dialog-body button")) == 9
    for entry in (
        "New game",
        "Daily game",
        "How to play",
        "Settings",
        "Share",
        "Rivals",
        "History",
    ):
        await player.open(entry)
        in_sight = player.text("html").replace(player.text("details textarea"), "")
        assert not re.search(r"\b(seed|par|https?)\b", in_sight, re.IGNORECASE), entry
    await player.close()
    await player.tap("#review")
    assert not re.search(r"\b(seed|par)\b", player.text(), re.IGNORECASE)

from tests.support import in_a_loop
from tests.ui.player import after_games, visit


@in_a_loop
async def test_deleted_games_come_back_from_a_backup_once():
    player, scores = await after_games(2, "?pace=instant&players=human")
    await player.play(1)
    backup = await player.back_up()
    await player.open("History")
    for left in (2, 1, 0):
        await player.press("Delete You.*")
        await player.press("Delete")
        assert (player.text("#dialog-done"), len(player.all("[data-game]"))) == ("Deleted.", left)
    assert player.filled == 0
    for said in ("3 games restored.", "0 games restored. 3 were here already."):
        await player.restore(backup)
        assert player.text("#dialog-done") == said
    await player.open("History")
    await player.press("Review")
    assert (player.dialog, player.total() in scores) == ("review", True)


@in_a_loop
async def test_a_restore_seats_its_players_at_an_unused_board():
    old, new = await visit(), await visit()
    await old.open("New game")
    await old.type("Your name", "Ann")
    await old.press("Start game")
    await new.restore(await old.back_up())
    assert ("Ann" in new.text("#top"), new.dialog) == (True, "backup")

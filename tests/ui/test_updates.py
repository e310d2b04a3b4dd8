"""Offline play and new releases, as the player meets them."""

import pytest

from game.strategy.files import ALWAYS_KEPT
from game.ui.platform import Edit, Offline
from tests.support import in_a_loop
from tests.ui.fakes import FakeSite, control_of
from tests.ui.player import visit

ALL_EXTRAS = {f"tables/{name}.{kind}" for name in ALWAYS_KEPT for kind in ("odds", "bonuses")}
ALL_KEPT = ALL_EXTRAS | {f"tables/{name}.values" for name in ALWAYS_KEPT}
OFFER = "A new version of the game is ready."


async def choose_level(player, level):
    player.events.edited(Edit(control_of(player.one(f"[value={level}]"))))
    await player.wait()


async def hear(player, **news):
    vars(player.site).update(news)
    player.events.delivery_changed()
    await player.wait()


@in_a_loop
async def test_other_rules_win_data_waits_for_a_finished_game_or_an_installation():
    player = await visit("?rules=yatzy&pace=instant")
    await player.tap("#roll")
    assert player.site.kept == {"tables/yatzy.values", "tables/yatzy.odds"}
    await player.score("chance")
    assert player.site.kept == {f"tables/yatzy.{kind}" for kind in ("values", "odds", "bonuses")}
    assert player.site.looks == 0
    await player.play()
    assert (player.site.kept, player.site.looks) == (ALL_KEPT, 1)
    other = await visit()
    other.events.installed()
    await other.wait()
    assert other.site.kept == ALL_KEPT


@in_a_loop
async def test_the_menu_says_when_the_game_is_ready_for_offline_play():
    player = await visit()
    await player.tap("#menu")
    assert "offline" not in player.text()
    await hear(player, offline_copy=Offline.PREPARING)
    assert "Getting ready for offline play" in player.text()
    await hear(player, offline_copy=Offline.READY)
    assert "Ready to play offline" in player.text()


@in_a_loop
async def test_a_new_release_is_offered_between_games_and_takes_one_tap():
    player = await visit()
    await hear(player, new_release=True)
    assert OFFER in player.text("#notices")
    await player.tap("#roll")
    await player.tap("#menu")
    assert "new version" not in player.text("html")
    await player.close()
    await player.score("chance")
    await player.play()
    assert (OFFER in player.text("#notices"), player.alerts) == (True, "")
    await player.press("Update")
    assert player.site.reloads == 1


@in_a_loop
async def test_an_offer_that_was_put_away_stays_in_the_menu_only():
    player = await visit()
    await hear(player, new_release=True)
    await player.press("Dismiss")
    assert OFFER not in player.text("html")
    await player.open("Update to the new version")
    assert player.site.reloads == 1


@in_a_loop
async def test_no_release_is_offered_while_a_reload_would_lose_the_game():
    player = await visit()
    player.local.full = player.database.full = True
    await player.play()
    await hear(player, new_release=True)
    assert OFFER not in player.text("html")


@in_a_loop
async def test_a_level_without_its_data_says_so_in_new_game():
    player = await visit()
    player.site.missing = ALL_EXTRAS
    before = player.ctx.session.game.id
    await player.open("New game")
    assert player.alerts == ""
    await player.choose("Yatzy")
    await choose_level(player, "champion")
    assert "Hoot (Champion) needs data" in player.alerts
    await player.enter_in("Your name")
    assert (player.dialog, player.ctx.session.game.id) == ("new-game", before)
    await choose_level(player, "hard")
    assert (player.alerts, player.text("#start")) == ("", "Start game")
    await choose_level(player, "champion")
    player.site.missing = ()
    await player.press("Try again")
    await player.press("Start game")
    assert "Champion" in player.text("#top")


@in_a_loop
async def test_and_at_an_address_before_the_first_roll():
    site = FakeSite()
    site.missing = ALL_EXTRAS
    player = await visit("?players=human,champion", site=site)
    assert "Hoot (Champion) needs data" in player.alerts
    await player.press("Try again")
    assert "Hoot (Champion) needs data" in player.alerts
    site.missing = ()
    await player.press("Try again")
    assert player.alerts == ""


@pytest.mark.parametrize("by_tap", [False, True])
@in_a_loop
async def test_a_stalled_computer_plays_on_and_its_notice_goes_once_the_data_is_there(by_tap):
    site = FakeSite()
    site.online = False
    player = await visit(site=site)
    await player.play(1)
    assert (player.filled, "Gizmo (Optimal) needs data" in player.alerts) == (1, True)
    site.online = True
    await (player.tap("#roll") if by_tap else hear(player))
    assert (player.filled, player.alerts) == (2, "")

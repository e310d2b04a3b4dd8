import pytest

from game.engine.rule_sets import OFFICIAL
from game.strategy.files import table_file
from tests.support import in_a_loop
from tests.ui.fakes import FakeSite
from tests.ui.player import visit


@in_a_loop
async def test_a_table_that_failed_is_reported_until_a_later_try_brings_it():
    site = FakeSite()
    site.missing = (table_file(OFFICIAL),)
    player = await visit("?players=human&seed=a&pace=instant", site=site)
    await player.tap("#roll")
    await player.tap("#hint")
    await player.tap('[data-die="0"]')
    assert "could not be loaded" in player.alerts
    site.missing = ()
    await player.tap("#hint")
    assert (player.alerts, bool(player.all("[data-reason]"))) == ("", True)


@pytest.mark.parametrize("mend", ["retry", "close"])
@in_a_loop
async def test_a_screens_own_file_is_reported_only_while_it_is_missed(mend):
    site = FakeSite()
    site.missing = ("licenses.txt",)
    player = await visit("#screen=licences", site=site)
    assert "could not be loaded" in player.alerts
    site.missing = ()
    await player.press("Try again" if mend == "retry" else "Close")
    assert player.alerts == ""


@in_a_loop
async def test_what_is_said_of_one_link_goes_when_another_opens():
    player = await visit("#race=damaged")
    assert "cannot be opened" in player.alerts
    await player.follow("#daily")
    assert (player.alerts, player.text("#mode")) == ("", "Daily game")


@in_a_loop
async def test_closing_one_notice_leaves_the_others():
    player = await visit("?rules=nope&theme=nope")
    first, second = (notice.get_text(" ") for notice in player.all(".notice p"))
    await player.tap(player.all(".notice button")[0])
    assert (first != second, player.alerts) == (True, second)

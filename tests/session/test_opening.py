"""Which game an address opens, and whether it counts."""

import time
from datetime import date

import pytest

from game.engine.position import position_fields
from game.formats.address import read_options
from game.formats.links import write_code
from game.model.game import Game
from game.model.settings import Settings
from game.session import opening
from game.session.daily import daily_game
from game.session.following import from_link
from tests.support import Tab, in_a_loop, new_game, played

DAY = date(2026, 3, 1)


async def at(tab, query, *, reloaded=False):
    return (await opening.from_options(read_options(query), tab.store, reloaded=reloaded)).game


async def linked(tab, kind, record):
    return (await from_link({kind: write_code(record)}, tab.store)).game


def renamed(record, name):
    return record._replace(players=(record.players[0]._replace(name=name),))


@in_a_loop
async def test_an_address_resumes_its_own_game_and_destroys_no_other():
    tab = Tab()
    first = await tab.play(await at(tab, "?seed=a&players=human"), Game.roll)
    await tab.play(await at(tab, "?seed=b&players=human"), Game.roll)
    assert await at(tab, "?pace=fast&players=human&seed=a") == first


@in_a_loop
async def test_a_reload_resumes_the_game_in_play_after_the_clock_was_set_back(monkeypatch):
    tab = Tab()
    finished = await tab.play(await at(tab, "?players=human"))
    monkeypatch.setattr(time, "time", lambda: finished.started - 3600)
    in_play = await tab.play(opening.after(finished, Settings()).game, Game.roll)
    assert await at(Tab(tab), "?players=human", reloaded=True) == in_play


@in_a_loop
async def test_the_daily_game_is_the_same_for_everyone_and_the_first_attempt_counts():
    tab = Tab()
    game, elsewhere = await daily_game(tab.store, DAY), await daily_game(Tab().store, DAY)
    assert game.roll().state.dice == elsewhere.roll().state.dice
    assert game.record.seed != (await daily_game(tab.store, date(2026, 3, 2))).record.seed
    finished = await tab.play(game)
    assert (await daily_game(tab.store, DAY), finished.ranked) == (finished, True)
    assert finished.rival.events[0] == finished.record.events[0]
    await tab.store.delete(game.id)
    assert (await daily_game(tab.store, DAY)).mode.id == "practice"


@pytest.mark.parametrize("where", ["local", "database"])
@in_a_loop
async def test_an_unreadable_daily_attempt_earns_no_second_one(where):
    tab = Tab()
    getattr(tab, where).entries[f"game:daily-{DAY}"] = "{"
    assert (await daily_game(tab.store, DAY)).mode.id == "practice"


@pytest.mark.parametrize("deleted", [False, True])
@in_a_loop
async def test_ones_own_challenge_is_unranked_under_any_name_and_for_any_seat(deleted):
    tab = Tab()
    own = await tab.play(new_game("human,human"))
    if deleted:
        await tab.store.delete(own.id)
    for record in (own.record.alone(0), renamed(own.record.alone(1), "Someone else")):
        assert not (await linked(tab, "challenge", record)).ranked
        assert (await linked(Tab(), "challenge", record)).ranked


@in_a_loop
async def test_only_the_first_play_of_a_challenges_dice_counts():
    tab, theirs = Tab(), played(new_game("human,human")).record
    first = await tab.play(await linked(tab, "challenge", renamed(theirs.alone(0), "Al")))
    second = await tab.play(await linked(tab, "challenge", renamed(theirs.alone(0), "Bo")))
    other_dice = await tab.play(await linked(tab, "challenge", theirs.alone(1)))
    ranked = {game.id: game.ranked for game in (await tab.listed()).values()}
    assert ranked == {first.id: True, second.id: False, other_dice.id: True}


@pytest.mark.parametrize("kind", ["challenge", "replay"])
@in_a_loop
async def test_the_daily_game_is_unranked_once_a_link_has_given_its_dice_away(kind):
    tab, theirs = Tab(), played(await daily_game(Tab().store, DAY)).record
    game = await linked(tab, kind, theirs)
    if kind == "challenge":
        await tab.play(game, Game.roll)
    daily = await daily_game(tab.store, DAY)
    assert (daily.mode.id, daily.ranked) == ("daily", False)


@in_a_loop
async def test_a_replay_unranks_a_game_in_play_on_its_dice_but_not_a_finished_one():
    theirs = played(await daily_game(Tab().store, DAY), luck=3).record
    for action, ranked in ((Game.roll, False), (played, True)):
        tab = Tab()
        game = await tab.play(await daily_game(tab.store, DAY), action)
        await linked(Tab(tab), "replay", theirs)
        assert (await tab.store.find(game.id)).ranked == ranked


@pytest.mark.parametrize("local_is_full", [False, True])
@pytest.mark.parametrize("scored", [False, True])
@in_a_loop
async def test_a_position_link_in_another_tab_unranks_the_game_at_it(scored, local_is_full):
    tab = Tab()
    bystander = await tab.play(new_game(seed="other"), Game.roll)
    tab.local.full = local_is_full
    fields = position_fields((await tab.play(new_game(), Game.roll)).state)
    if scored:  # Undo would lead back to it.
        await tab.play(tab.game, lambda game: game.score("ones"))
    other = Tab(tab)
    await opening.from_position(fields, other.store, reloaded=False)
    await other.store.file()
    await tab.session.refresh()
    assert (tab.game.ranked, (await tab.store.find(bystander.id)).ranked) == (False, True)

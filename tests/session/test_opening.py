"""Which game an address opens, and whether it counts."""

import time
from datetime import date

import pytest

from game.formats.address import read_options
from game.formats.links import Shared, replay_game
from game.model.game import Game
from game.model.players import SOMEONE
from game.model.races import RaceDice
from game.model.settings import Settings
from game.session import opening
from game.session.daily import daily_game
from game.session.watching import watch
from tests.support import Tab, in_a_loop, new_game, played

DAY = date(2026, 3, 1)


async def at(tab, query, *, reloaded=False):
    return (await opening.from_options(read_options(query), tab.store, reloaded=reloaded)).game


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
    assert not (await daily_game(tab.store, DAY)).ranked


@pytest.mark.parametrize("where", ["local", "database"])
@in_a_loop
async def test_an_unreadable_daily_attempt_is_kept_beside_the_next(where):
    tab = Tab()
    getattr(tab, where).entries[f"game:daily-{DAY}"] = "{"
    await tab.play(await daily_game(tab.store, DAY))
    contents = await tab.store.contents()
    assert (len(contents.games), contents.unreadable) == (1, ["{"])


@pytest.mark.parametrize("deleted", [False, True])
@in_a_loop
async def test_dice_that_any_seat_has_had_here_do_not_count_again(deleted):
    tab = Tab()
    own = await tab.play(new_game("human,easy"))
    if deleted:
        await tab.store.delete(own.id)
    for lane, ranked in ((0, False), (1, False), (2, True)):
        race = Game.in_race(RaceDice("yatzy", own.record.seed, lane), SOMEONE)
        assert (await tab.store.attempt(race)).ranked == ranked


@in_a_loop
async def test_a_daily_game_that_was_deleted_before_its_first_roll_still_counts():
    tab = Tab()
    await tab.store.delete(tab.store.save(await daily_game(tab.store, DAY)).id)
    game = await tab.play(await daily_game(tab.store, DAY))
    assert (game.ranked, await daily_game(tab.store, DAY)) == (True, game)


@pytest.mark.parametrize(("moves", "ranked"), [(None, False), (0, False), (1, False), (999, True)])
@in_a_loop
async def test_a_replay_unranks_a_game_on_its_dice_unless_that_is_finished(moves, ranked):
    tab, theirs = Tab(), played(Game.daily(DAY), luck=3).record
    if moves is not None:
        await tab.play(await daily_game(tab.store, DAY), lambda game: played(game, moves))
    await watch(replay_game(Shared(theirs, ())), Tab(tab).store)
    assert (await daily_game(tab.store, DAY)).ranked == ranked

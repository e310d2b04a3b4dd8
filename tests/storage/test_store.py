import asyncio
from datetime import date

import pytest

from game.engine.errors import RefusedError
from game.engine.state import Entry
from game.formats.saves import write_game
from game.model.game import Game
from game.model.origins import PadGame
from game.session import opening
from game.session.daily import daily_game
from game.storage.backends import StorageError
from game.storage.backup import recover
from game.storage.keys import aside_key
from tests.support import Tab, in_a_loop, new_game, played, tab_with

DAY = date(2026, 3, 1)


@in_a_loop
async def test_finished_games_are_left_to_the_database_and_unplayed_ones_dropped():
    finished, begun = played(new_game()), new_game().roll()
    tab = await tab_with(finished, begun, new_game())
    assert tab.store.open_games() == [begun]
    assert set(await tab.listed()) == {finished.id, begun.id}
    await tab.store.delete(finished.id)
    assert set(await tab.listed()) == {begun.id}


@in_a_loop
async def test_a_game_stays_open_and_listed_if_the_database_is_full():
    tab, game = Tab(), played(new_game())
    tab.database.full = True
    tab.store.save(game)
    await tab.store.tidy("")
    assert (await Tab(tab).store.find(game.id), set(await tab.listed())) == (game, {game.id})


@in_a_loop
async def test_a_finished_game_is_stored_if_only_local_storage_is_full():
    tab = Tab()
    await tab.play(new_game(), Game.roll)
    tab.local.full = True
    finished = await tab.play(tab.game)
    assert (await opening.last_game(Tab(tab).store)).game == finished


@in_a_loop
async def test_a_crash_that_sets_local_storage_back_loses_no_finished_game():
    tab = Tab()
    await tab.play(await daily_game(tab.store, DAY), lambda game: played(game, 25))
    tab.local.reach_disk()
    finished = await tab.play(tab.game)
    tab.session.open(new_game())
    tab.local.crash()
    assert (await opening.last_game(Tab(tab).store)).game == finished


@in_a_loop
async def test_a_game_replayed_while_the_database_was_down_does_not_replace_the_first():
    tab = Tab()
    await tab.play(await daily_game(tab.store, DAY), Game.roll)
    tab.local.reach_disk()
    first = await tab.play(tab.game)
    tab.local.crash()
    tab, tab.database.down = Tab(tab), True
    second = await tab.play((await opening.last_game(tab.store)).game, lambda g: played(g, luck=1))
    assert second.finished
    tab.database.down = False
    assert (await opening.last_game(Tab(tab).store)).game == first
    assert sorted(game.ranked for game in (await tab.listed()).values()) == [False, True]


@in_a_loop
async def test_what_cannot_be_read_is_not_taken_for_nothing_and_nothing_is_done_by_halves():
    tab = await tab_with(game := played(new_game()))
    tab.database.down = True
    store = tab.store
    for attempt in (
        store.find(game.id),
        store.listing(),
        store.contents(),
        store.delete(game.id),
        store.bookmarked("players=human"),
        daily_game(store, DAY),
    ):
        with pytest.raises(StorageError):
            await attempt
    tab.database.down = False
    assert await store.find(game.id) == game


@in_a_loop
async def test_a_pad_corrected_after_another_tab_put_it_away_stays_one_game():
    tab = Tab()
    await tab.play(
        new_game(origin=PadGame()), lambda game: played(game.enter(Entry("chance", points=9)))
    )
    other = Tab(tab)
    other.session.open(new_game())
    await other.store.tidy(other.game.id)
    await tab.play(tab.game, lambda game: game.correct(0, Entry("chance", points=29)))
    (summary,) = (await other.listed()).values()
    assert (summary.seats[0].points[-1], summary.ranked, tab.causes) == (29, True, [])


@in_a_loop
async def test_a_deleted_game_does_not_come_back_after_a_crash():
    tab = Tab()
    game = await tab.play(new_game(), Game.roll)
    tab.local.reach_disk()
    await tab.store.delete(game.id)
    tab.local.crash()
    assert (await opening.last_game(Tab(tab).store), await Tab(tab).listed()) == (None, {})


@pytest.mark.parametrize("moves", [0, 1, 999])
@in_a_loop
async def test_a_deleted_game_does_not_come_back_from_another_tab(moves):
    tab, left = Tab(), []
    game = await tab.play(new_game(), Game.roll)
    tab.session.on_deleted = lambda: left.append(tab.game.id)
    await Tab(tab).store.delete(game.id)
    await tab.play(game, lambda game: played(game, moves))
    assert (await Tab(tab).listed(), set(left)) == ({}, {game.id})


@in_a_loop
async def test_an_entry_that_was_set_aside_comes_back_once_it_can_be_read():
    tab, games = Tab(), [played(new_game(), luck=luck) for luck in range(2)]
    texts = [write_game(game) for game in games]
    tab.local.put(aside_key(texts[0]), texts[0])
    tab.database.entries |= {aside_key(text): text for text in (texts[1], "{")}
    await recover(tab.store, tab.settings)
    assert (set(await tab.listed()), await tab.store.set_aside()) == ({g.id for g in games}, ["{"])


@in_a_loop
async def test_a_long_upgrade_says_how_far_it_is_and_lets_moves_be_saved_meanwhile():
    tab = await tab_with(*(played(new_game(seed=str(n)), 1) for n in range(160)))
    stored = {key: text for key, text in tab.database.entries.items() if key.startswith("game:")}
    tab.database.entries |= {
        key.replace("game", "summary"): "1 of another layout" for key in stored
    }
    shares, begun = [], asyncio.Event()
    tab.store.on_upgrade = lambda share: (shares.append(share), begun.set())
    upgrade = asyncio.ensure_future(tab.store.upgrade())
    await begun.wait()
    await tab.play(new_game(), Game.roll)
    assert not upgrade.done()
    await upgrade
    assert (shares, len(await tab.listed())) == ([50 / 160, 100 / 160, 150 / 160, 1], 161)
    assert stored.items() <= tab.database.entries.items()


@in_a_loop
async def test_damaged_and_newer_entries_are_counted_and_kept_and_all_else_loads():
    games = [played(new_game(), luck=luck) for luck in range(3)]
    tab = await tab_with(*games)
    tab.database.entries["summary:" + games[0].id] += "x"
    tab.database.entries |= {"summary:" + games[1].id: "?", "game:" + games[1].id: "{"}
    tab.local.put("game:future", '{"version":9}')
    tab.local.put("settings", "[]")
    tab.settings.read()
    assert set(await tab.listed()) == {games[0].id, games[2].id}
    assert ((await tab.store.listing()).unreadable, tab.causes) == (3, ["settings-unreadable"])
    with pytest.raises(RefusedError, match="newer-version"):
        await tab.store.find("future")
    elsewhere = Tab()
    await elsewhere.restore(await tab.backup())
    assert set(await elsewhere.listed()) == set(await tab.listed())
    assert set((await elsewhere.store.contents()).unreadable) == {"{", '{"version":9}', "[]"}


@in_a_loop
async def test_an_unreadable_game_is_kept_when_its_place_is_needed():
    tab, game = Tab(), new_game().roll()
    tab.local.put("game:" + game.id, '{"version":98}')
    tab.database.entries["game:" + game.id] = '{"version":99}'
    tab.store.save(game)
    assert (await tab.store.contents())[:2] == (
        [write_game(game)],
        ['{"version":98}', '{"version":99}'],
    )


@pytest.mark.parametrize("finished", [True, False])
@in_a_loop
async def test_starting_and_moving_read_no_more_with_many_games_than_with_few(finished):
    async def entries_read(count):
        games = (played(new_game(seed=str(n)), 999 if finished else 1) for n in range(count))
        tab = await tab_with(*(game._replace(started=1) for game in games))
        await tab.play(new_game(), Game.roll)
        await tab.store.tidy("")
        tab, tab.database.entries_read = Tab(tab), 0
        await tab.play((await opening.last_game(tab.store)).game, Game.roll)
        await daily_game(tab.store, DAY)
        return tab.database.entries_read, len(tab.local.entries)

    assert await entries_read(60) == await entries_read(15)


def test_settings_that_storage_refuses_hold_for_the_visit_and_say_so():
    tab = Tab()
    tab.local.full = True
    tab.settings.change({"theme": "dark"})
    assert (tab.settings.read().theme, tab.causes) == ("dark", ["settings-not-saved"])
    tab.local.full = False
    tab.settings.change({"pace": "fast"})
    assert Tab(tab).settings.read().chosen() == {"theme": "dark", "pace": "fast"}


def test_saving_an_older_copy_replaces_nothing():
    tab, begun = Tab(), new_game().roll()
    further = tab.store.save(begun.roll())
    assert Tab(tab).store.save(begun) == further == tab.store.open_games()[0]


@in_a_loop
async def test_a_second_listing_reads_no_summary_again_unless_another_tab_has_written(monkeypatch):
    first, second, third = (played(new_game()) for _ in range(3))
    tab = await tab_with(first)
    await tab.listed()
    read, items = [], tab.database.items
    monkeypatch.setattr(tab.database, "items", lambda prefix: read.append(prefix) or items(prefix))
    tab.store.save(second)
    assert (set(await tab.listed()), read) == ({first.id, second.id}, [])
    other = Tab(tab)
    other.store.save(third)
    await other.store.delete(first.id)
    await other.store.tidy("")
    assert set(await tab.listed()) == {second.id, third.id}

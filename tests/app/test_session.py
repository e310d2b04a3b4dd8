import asyncio
import random
from datetime import date
from functools import partial

import pytest

from game.app import opening
from game.app.address import read_options
from game.app.daily import daily_game
from game.app.game import Game
from game.app.saves import read_game
from game.engine.errors import IllegalError
from tests.support import Tab, every_rules, fetch_asset, in_a_loop, new_game, played, random_move


def finish_turn(tab):
    tab.session.act(Game.roll)
    state = tab.game.state
    tab.session.act(lambda game: game.score(state.rules.boxes[state.placements[0].box].id))


def stored(tab):
    return read_game(tab.store.get("game:" + tab.store.get("last")))


@pytest.mark.parametrize("rules", every_rules, ids=str)
@in_a_loop
async def test_a_whole_game_against_the_computer_is_saved_at_every_step(rules):
    tab, chooser = Tab(), random.Random(1)
    tab.session.open(new_game("human,optimal,champion", rules))
    while not tab.game.state.over:
        tab.session.act(partial(random_move, chooser=chooser))
        assert stored(tab) == tab.game
        await tab.settle()
    assert stored(tab) == tab.game
    assert tab.game.mistakes[0] > tab.game.mistakes[1] == 0
    assert tab.causes == []


@pytest.mark.parametrize("level", ["easy", "optimal", "champion"])
@in_a_loop
async def test_a_crash_at_any_point_of_the_computers_turn_changes_nothing(level):
    tab, snapshots = Tab(), []
    tab.changed = lambda _before: snapshots.append(dict(tab.store.entries))
    tab.session.open(new_game(f"{level},{level},{level},{level},human"))
    await tab.settle()
    assert any(any(read_game(s["game:" + s["last"]]).held) for s in snapshots)
    for snapshot in snapshots:
        again = Tab()
        again.store.entries = snapshot
        again.session.open((await opening.last_game(again.library)).game)
        await again.settle()
        assert again.game == tab.game


@in_a_loop
async def test_a_new_game_or_an_undo_gets_no_stale_move():
    for interrupt in (lambda s: s.open(new_game("human,optimal")), lambda s: s.amend(Game.undo)):
        tab = Tab()
        tab.session.pace = "normal"
        tab.session.open(new_game("human,optimal"))
        finish_turn(tab)
        await asyncio.sleep(0)
        with pytest.raises(IllegalError, match="not-your-turn"):
            tab.session.act(Game.roll)
        interrupt(tab.session)
        await tab.settle()
        assert [card.turns_played for card in tab.game.state.cards] == [0, 0]


@in_a_loop
async def test_without_its_table_the_computer_waits_and_says_so_and_can_try_again():
    online = False

    async def fetch(name):
        if not online:
            raise OSError
        return await fetch_asset(name)

    tab = Tab(fetch=fetch)
    tab.session.open(new_game("optimal,human"))
    await tab.settle()
    assert (tab.causes, tab.game.record.events) == (["table-unavailable"], ())
    online = True
    tab.session.skip()
    await tab.settle()
    assert tab.game.state.seat == 1


def test_the_same_game_in_two_tabs_does_not_fork():
    first = Tab()
    first.session.open(new_game().roll())
    second = Tab(first)
    second.session.open(stored(second))
    first.session.act(lambda game: game.score("ones"))
    second.session.act(lambda game: game.score("chance"))
    assert second.game == first.game == stored(first)
    assert (first.causes, second.causes) == ([], ["other-tab"])


@in_a_loop
async def test_a_tab_that_only_watches_leaves_the_computers_turn_to_the_other_until_tapped():
    first = Tab()
    first.session.open(new_game("human,optimal"))
    watcher = Tab(first)
    watcher.session.open(stored(watcher))
    finish_turn(first)
    first.tasks.pop().cancel()
    watcher.session.follow_other_tab()
    for _ in range(20):
        await asyncio.sleep(0)
    assert stored(watcher) == first.game
    watcher.session.skip()
    await watcher.settle()
    assert stored(watcher).state.cards[1].turns_played == 1


@in_a_loop
async def test_a_game_filed_by_another_tab_goes_on_as_a_copy():
    stale = Tab()
    stale.session.open(new_game().roll())
    other, finished = Tab(stale), played(stale.game)
    other.session.open(stale.game)
    other.session.act(lambda _game: finished)
    await other.settle()
    other.session.open(new_game())
    await other.library.tidy(other.game.id, other.tables)
    stale.session.act(lambda game: game.score("ones"))
    assert stale.causes == ["forked"]
    assert (await other.library.game(finished.id)).record == finished.record
    assert len((await other.library.listing()).games) == 2


@in_a_loop
async def test_a_stale_copy_of_the_daily_game_never_replaces_the_first_attempt():
    tab, day = Tab(), date(2026, 1, 1)
    sleeping, unplayed = Tab(tab), await daily_game(tab.library, day, "")
    sleeping.session.open(unplayed)
    tab.session.open(unplayed)
    tab.session.act(played)
    await tab.settle()
    first_attempt, late = tab.game, Tab(tab)
    late.session.open(unplayed)
    assert late.game == first_attempt
    tab.session.open(new_game())
    await tab.library.tidy(tab.game.id, tab.tables)
    sleeping.session.act(Game.roll)
    assert sleeping.game.mode == "practice"
    assert await daily_game(tab.library, day, "") == first_attempt


def test_full_storage_is_reported_once_and_catches_up_when_there_is_room():
    tab = Tab()
    tab.session.open(new_game())
    tab.store.full = True
    finish_turn(tab)
    assert (tab.causes, tab.game.state.card.turns_played) == (["storage-full"], 1)
    tab.store.full = False
    tab.session.act(Game.roll)
    assert stored(tab) == tab.game


def test_an_address_resumes_its_own_game_and_destroys_no_other():
    tab, games = Tab(), {}
    for query in ("?seed=a&players=human", "?seed=b&players=human"):
        tab.session.open(opening.from_options(read_options(query), tab.shelf, reloaded=False).game)
        tab.session.act(Game.roll)
        games[query] = tab.game
    reordered = read_options("?pace=fast&players=human&seed=a")
    assert (
        opening.from_options(reordered, tab.shelf, reloaded=False).game
        == games["?seed=a&players=human"]
    )


def test_an_unreadable_game_is_kept_when_its_place_is_needed():
    tab, game = Tab(), new_game()
    tab.store.put("game:" + game.id, '{"version":99}')
    tab.session.open(game)
    assert list(tab.shelf.items("aside:").values()) == ['{"version":99}']

import asyncio
import random
from functools import partial

import pytest

from game.engine.errors import IllegalError, RefusedError
from game.formats.saves import read_game
from game.model.game import Game
from game.model.marks import Mark
from game.session import opening
from game.session.completion import tidy
from game.strategy.evaluators import evaluator
from tests.support import Tab, every_rules, fetch_asset, in_a_loop, new_game, played, random_move


def finish_turn(tab):
    tab.session.act(Game.roll)
    state = tab.game.state
    tab.session.act(lambda game: game.score(state.rules.boxes[state.placements[0].box].id))


def stored(tab):
    return read_game(tab.local.get("game:" + tab.local.get("last")))


@pytest.mark.parametrize("rules", every_rules, ids=str)
@in_a_loop
async def test_a_whole_game_against_the_computer_is_saved_at_every_step(rules):
    tab, chooser = Tab(), random.Random(1)
    tab.session.open(new_game(f"human,optimal,{evaluator(rules).levels[-1]}", rules))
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
    tab.session.watchers.append(lambda _before: snapshots.append(dict(tab.local.entries)))
    tab.session.open(new_game(f"{level},{level},{level},{level},human"))
    await tab.settle()
    assert any(read_game(s["game:" + s["last"]]).held for s in snapshots)
    for snapshot in snapshots:
        again = Tab()
        again.local.entries = snapshot
        again.session.open((await opening.last_game(again.store)).game)
        await again.settle()
        assert again.game.journal == tab.game.journal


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
    assert (tab.causes, tab.game.record.events) == (["level-unavailable"], ())
    online = True
    tab.session.skip()
    await tab.settle()
    assert tab.game.state.seat == 1


@in_a_loop
async def test_the_same_game_in_two_tabs_does_not_fork():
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
async def test_a_mark_from_another_tab_is_taken_up_without_dropping_the_move():
    tab = Tab()
    tab.session.open(new_game().roll())
    Tab(tab).store.save(tab.game.marked(Mark.HELPED))
    tab.session.act(lambda game: game.score("ones"))
    assert (tab.game.state.card.turns_played, tab.game.ranked, tab.causes) == (1, False, [])


@in_a_loop
async def test_a_game_finished_in_another_tab_goes_on_as_one_unranked_copy():
    stale = Tab()
    stale.session.open(new_game().roll())
    other = Tab(stale)
    finished = await other.play(stale.game, lambda game: played(game.score("chance")))
    other.session.open(new_game())
    await other.store.tidy(other.game.id)
    stale.session.act(lambda game: game.score("ones"))
    await stale.session.file()
    assert (stale.causes, stale.game.ranked) == (["forked"], False)
    finish_turn(stale)
    assert await other.store.find(finished.id) == finished
    assert set(await other.listed()) == {finished.id, stale.game.id}


@in_a_loop
async def test_a_move_is_reported_unsaved_only_if_neither_kind_of_storage_takes_it():
    tab = Tab()
    tab.local.full = True
    await tab.play(new_game(), Game.roll)
    assert (await opening.last_game(Tab(tab).store)).game == tab.game
    tab.database.full = True
    tab.session.act(lambda game: game.score("ones"))
    with pytest.raises(RefusedError, match="not-saved"):
        await tab.session.file()
    assert not tab.store.all_saved
    tab.local.full = False
    tab.session.act(Game.roll)
    assert (tab.store.all_saved, (await Tab(tab).store.find(tab.game.id))) == (True, tab.game)


@in_a_loop
async def test_a_finished_game_is_filed_at_once_and_without_being_asked():
    tab = Tab()
    tab.session.open(new_game())
    tab.session.act(played)
    for _ in range(200):
        await asyncio.sleep(0)
    assert read_game(tab.database.entries["game:" + tab.game.id]).finished


@in_a_loop
async def test_a_game_left_as_it_ended_gets_its_mistakes_before_it_is_put_away():
    tab = Tab()
    game = tab.store.save(played(new_game()))
    await tidy(tab.store, tab.tables, "")
    assert (await tab.store.find(game.id)).mistakes[0] > 0
    assert tab.store.open_games() == []

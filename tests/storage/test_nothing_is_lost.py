"""Games and people: two tabs, a second device, crashes, failing storage, clocks and restores."""

import asyncio
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.engine.errors import RefusedError
from game.engine.state import Entry
from game.formats.saves import read_game
from game.model.journal import Correction, Undo, events_of
from game.model.marks import Mark
from game.model.origins import PadGame
from game.model.people import COLOURS, Person
from game.session import opening
from game.session.daily import daily_game
from game.storage.backends import StorageError
from tests.support import Tab, new_game, played

DAY = date(2026, 3, 1)
tabs, luck = st.integers(0, 1), st.integers(0, 2)
lengths = st.sampled_from([1, 3, 999])
read = lru_cache(1024)(read_game)
PEOPLE = [f"{n:012x}" for n in (0xA << 44, 0xB << 44, 0xC << 44)]


async def no_tables(_name):
    raise OSError


def holds(stored, game):
    """Whether every move of `game` stands in `stored`, or stood in it before it was taken back."""
    journal, moves = stored.journal, events_of(game.journal)
    amended = [n for n, step in enumerate(journal) if isinstance(step, Undo | Correction)]
    stages = (events_of(journal[:n]) for n in [len(journal), *amended])
    same_dice = stored.record.seed == game.record.seed
    return same_dice and any(events[: len(moves)] == moves for events in stages)


class Devices(RuleBasedStateMachine):
    """`saved` is what the player was led to think safe; `lasting` must outlast a crash too."""

    def __init__(self):
        super().__init__()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.now, self.made = 2_000_000_000, 0
        self.clock = patch.object(time, "time", lambda: self.now)
        self.clock.start()
        first = Tab(fetch=no_tables)
        self.local, self.database = first.local, first.database
        self.tabs = [first, Tab(first, no_tables)]
        self.saved, self.lasting, self.backups = [], [], []
        self.first_finished, self.deleted = {}, []
        self.daily_was_rolled = False
        first.store.people.meet([Person(each, "Ann") for each in PEOPLE])
        self.run(first.store.file())
        self.said, self.said_for_good = {}, {}

    def teardown(self):
        self.clock.stop()
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run(asyncio.sleep(0))
        self.loop.close()

    def contents(self):
        """All that a healthy new tab would find. Nothing is changed by looking."""
        probe = Tab()
        probe.local.entries = dict(self.local.entries)
        probe.database.entries = dict(self.database.entries)
        return self.run(Tab(probe).store.contents())

    def stored(self):
        return [read(text) for text in self.contents().games]

    def act(self, number, change):
        """Do something in a tab. Its own filing is left to the `file` rule, so it can come late."""
        tab = self.tabs[number]

        async def do():
            with patch.object(self.loop, "call_later", lambda *_args: None), suppress(RefusedError):
                await change(tab)
                await tab.settle()

        self.run(do())
        if tab.store.all_saved and self.is_wanted(tab.game) and tab.game in tab.store.open_games():
            self.saved.append(tab.game)

    def is_wanted(self, game):
        return game.journal and game.id not in self.deleted

    def open(self, number, choose):
        async def change(tab):
            if game := await choose(tab):
                tab.session.open(game)

        self.act(number, change)

    def amend(self, number, action):
        async def change(tab):
            tab.session.amend(action)

        if self.tabs[number].game.id.startswith(("made-", "daily-", "copy-")):
            self.act(number, change)

    def release(self, game):
        """The player took back or deleted this game's moves, so they need not be found again."""
        self.saved = [other for other in self.saved if not holds(game, other)]
        self.lasting = [other for other in self.lasting if not holds(game, other)]

    def made_lasting(self):
        self.lasting += self.saved
        self.saved = []
        self.said_for_good |= self.said

    @initialize(kind=st.sampled_from(["daily", "play", "pad"]), apart=st.booleans())
    def begin(self, kind, apart):
        self.start(0, kind, 3)
        if apart:
            self.play_apart(0, 999, 999, local_is_full=False)
        self.reload(1)

    @rule(
        number=tabs,
        kind=st.sampled_from(["daily", "play", "pad"]),
        moves=st.integers(0, 1),
    )
    def start(self, number, kind, moves):
        async def choose(tab):
            self.made += 1
            if kind == "daily":
                game = await daily_game(tab.store, DAY)
                assert game.journal or not (game.ranked and self.daily_was_rolled)
                return game
            game = new_game(origin=PadGame()) if kind == "pad" else new_game(seed=str(self.made))
            return game._replace(id=f"made-{self.made}")

        self.open(number, choose)
        self.play(number, moves, 0)

    @rule(number=tabs, first=lengths, second=lengths, local_is_full=st.booleans())
    def play_apart(self, number, first, second, local_is_full):
        """Both tabs have one game, and neither sees the other's moves in time."""
        sleeper = 1 - number
        self.open(sleeper, lambda tab: tab.store.find(self.tabs[number].game.id))
        self.local.full |= local_is_full
        self.play(number, first, 3)
        if not self.local.full:
            self.start(number, "play", 0)
            self.file(number, tidy=True, both_at_once=False)
        self.play(sleeper, second, 4)
        self.file(number, tidy=False, both_at_once=True)

    @rule(number=tabs, moves=lengths, luck=luck)
    def play(self, number, moves, luck):
        self.amend(number, partial(played, moves=moves, luck=luck))

    @rule(number=tabs)
    def undo(self, number):
        def undo(game):
            undone = game.undo()
            self.release(game)
            return undone

        self.amend(number, undo)

    @rule(number=tabs, points=st.integers(5, 7))
    def correct(self, number, points):
        def correct(game):
            boxes = [entry.box for entry in game.record.events if isinstance(entry, Entry)]
            if "chance" not in boxes:
                return game
            self.release(game)
            return game.correct(boxes.index("chance"), Entry("chance", points=points))

        self.amend(number, correct)

    @rule(number=tabs)
    def take_a_hint(self, number):
        self.amend(number, lambda game: game.marked(Mark.HELPED))

    @rule(
        number=tabs,
        person=st.sampled_from(PEOPLE),
        change=st.sampled_from(["name", "colour", "merge", "separate", "me"]),
    )
    def change_people(self, number, person, change):
        """`said` has the changes that the player was led to think safe."""
        tab, self.made = self.tabs[number], self.made + 1
        before = tab.store.people.read()
        whole, other = before.find(person), before.find(PEOPLE[self.made % len(PEOPLE)])
        if not (whole and other):
            return  # Local storage was lost, and the database is down.
        roster = {
            "name": lambda: before.renamed(whole, f"Name {self.made}"),
            "colour": lambda: before.changed(person, colour=COLOURS[self.made % len(COLOURS)]),
            "merge": lambda: before.merged(whole, other) if whole != other else before,
            "separate": lambda: before.separated(person),
            "me": lambda: before.with_me(whole),
        }[change]()
        changes = dict(roster.facts.items() - before.facts.items())

        async def change(tab):
            tab.store.people.change(roster)
            await tab.store.file()

        self.act(number, change)
        if not tab.store.people.refusal:
            self.said |= changes
        if not (self.database.down or self.database.full):
            self.said_for_good |= changes

    @rule(number=tabs, tidy=st.booleans(), both_at_once=st.booleans())
    def file(self, number, tidy, both_at_once):
        async def change(tab):
            results = await asyncio.gather(
                *(t.session.file() for t in transaction), return_exceptions=True
            )
            for each, result in zip(transaction, results, strict=True):
                cause = result and result.cause
                assert cause in (None, "not-saved", "people-not-saved")
                assert each.store.all_saved == (cause != "not-saved") or "forked" in each.causes
            if tidy:
                await tab.store.tidy(tab.game.id)

        transaction = self.tabs if both_at_once else [self.tabs[number]]
        in_memory = [game for tab in transaction for game in tab.store.open_games()]
        in_memory = list(filter(self.is_wanted, in_memory))
        before, self.saved = self.saved, []
        self.act(number, change)
        if self.database.down or self.database.full:
            self.saved += before
            return
        self.lasting += before + in_memory
        for key, text in self.database.entries.items():
            if key.startswith("game:daily-") and (game := read(text)).journal:
                self.daily_was_rolled = True
                if game.finished:
                    self.first_finished.setdefault(game.id, game)

    @rule(number=tabs)
    def reload(self, number):
        async def choose(tab):
            chosen = await opening.last_game(tab.store)
            return chosen and chosen.save and chosen.game

        self.tabs[number] = Tab(self.tabs[number], no_tables)
        self.run(self.tabs[number].store.find_people())
        self.open(number, choose)

    @rule(number=tabs, pick=st.integers(0, 9))
    def open_from_history(self, number, pick):
        async def choose(tab):
            found = await tab.store.find(games[pick % len(games)].id)
            assert found or "copy-" in games[pick % len(games)].id  # Not yet filed.
            return found

        if games := self.stored():
            self.open(number, choose)

    @rule(number=tabs, pick=st.integers(0, 9))
    def delete(self, number, pick):
        store = self.tabs[number].store
        self.file(number, tidy=False, both_at_once=True)
        if not (games := self.stored()):
            return
        game = max(games, key=lambda game: game.day) if pick > 4 else games[pick % len(games)]
        try:
            self.run(store.delete(game.id))
        except StorageError:
            assert game in self.stored()
        else:
            assert game.id not in {other.id for other in self.stored()}
            self.release(game)
            self.saved = [other for other in self.saved if other.id != game.id]
            self.lasting = [other for other in self.lasting if other.id != game.id]
            self.deleted.append(game.id)
            self.first_finished.pop(game.id, None)
            if game.day:
                self.start(number, "daily", 0)

    @rule(number=tabs, moves=st.sampled_from([0, 3, 999]), luck=luck)
    def back_up_and_play_on_elsewhere(self, number, moves, luck):
        async def change():
            backup, elsewhere = await self.tabs[number].backup(), Tab(fetch=no_tables)
            await elsewhere.restore(backup)
            games = [read(text) for text in (await elsewhere.store.contents()).games]
            assert all(any(holds(g, game) for g in games) for game in self.saved + self.lasting)
            game = random.Random(luck).choice([*games, await daily_game(elsewhere.store, DAY)])
            elsewhere.store.save(played(game, moves, luck + 5))
            elsewhere.store.people.change(elsewhere.store.people.read().finding_or_adding("Bo")[0])
            self.backups += [backup, await elsewhere.backup()]

        with suppress(StorageError):
            self.run(change())

    @precondition(lambda self: self.backups)
    @rule(number=tabs, pick=st.integers(0, 9))
    def restore(self, number, pick):
        tab, backup = self.tabs[number], self.backups[pick % len(self.backups)]
        before, people = self.stored(), {*self.contents().roster.entries}
        try:
            self.run(tab.restore(backup))
        except StorageError:
            assert (self.stored(), {*self.contents().roster.entries}) == (before, people)
        else:
            self.deleted = [i for i in self.deleted if f"deleted:{i}" in self.database.entries]
            assert self.run(tab.restore(backup)).added == 0
            self.made_lasting()
            self.lasting += [game for game in self.stored() if game.journal]

    @rule(fault=st.sampled_from(["none", "none", "local", "both", "full", "down"]))
    def change_faults(self, fault):
        self.local.full = fault in ("local", "both")
        self.database.full = fault in ("full", "both")
        self.database.down = fault == "down"

    @rule()
    def reach_disk(self):
        self.local.reach_disk()
        self.made_lasting()

    @rule()
    def crash(self):
        self.local.crash()
        self.saved, self.said = [], dict(self.said_for_good)
        self.reload(0)
        self.reload(1)

    @rule(seconds=st.sampled_from([-3600, 3600]))
    def set_the_clock(self, seconds):
        self.now += seconds

    @invariant()
    def nothing_is_lost_and_nothing_counts_twice(self):
        contents = self.contents()
        games = [read(text) for text in contents.games]
        assert {game.id for game in games}.isdisjoint(self.deleted)
        for key, fact in self.said.items():  # Only a later change to the same thing replaces one.
            assert contents.roster.facts[key].time >= fact.time
        for game in {game.journal: game for game in self.saved + self.lasting}.values():
            assert any(holds(stored, game) for stored in games)
        counted = Counter(g.record.seed for g in games if g.ranked and g.journal and g.record.seed)
        assert max(counted.values(), default=0) <= 1
        for game_id, first in self.first_finished.items():
            counting = next(game for game in games if game.id == game_id)
            assert holds(counting, first) or counting.started < first.started


def test_no_order_of_events_loses_a_game_or_counts_one_twice():
    limits = settings(max_examples=60, stateful_step_count=30)
    # In a thread of its own, since Playwright keeps a loop running in the main one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(run_state_machine_as_test, Devices, settings=limits).result()

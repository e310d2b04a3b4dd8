"""Several browsers and a group chat: nobody is ever shown with a score that they did not play."""

import asyncio
import os
import random
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game.engine.dice import new_seed
from game.engine.rule_sets import OFFICIAL
from game.formats.race_links import read_race_link, write_race_link
from game.model.game import Game
from game.model.races import RaceDice
from game.session.racing.playing import next_race
from game.session.racing.receiving import look_at, open_link
from game.session.racing.sending import link_for
from game.storage.stats.races import all_races, all_series
from tests.support import Tab, played

NAMES = ["Dad", "Dad", "Anna", "Anna", ""]
humans = st.integers(0, len(NAMES) - 1)
picks = st.integers(0, 30)
# Two who play alike on the same dice make the very same moves, and so the same score.
ways_to_play = st.integers(0, 1)


class Browser(NamedTuple):
    human: int
    tab: Tab
    opened: list[str]


async def races_in(tab):
    listing = await tab.store.listing()
    races = await tab.store.races(listing)
    assert list(races.items()) == list(all_races(listing).items()), "the cache is out of date"
    return races


def named(tab, name):
    roster = tab.store.people.read()
    if name and not roster.me.name:
        tab.store.people.change(roster.renamed(roster.me, name))
    return tab


class Chat(RuleBasedStateMachine):
    """Each human has a usual browser, and as many forgetful ones as they like. All are honest."""

    def __init__(self):
        super().__init__()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.luck = patch.object(os, "urandom", random.Random(0).randbytes)
        self.luck.start()
        self.usual = [Browser(n, named(Tab(), name), []) for n, name in enumerate(NAMES)]
        self.browsers, self.changed = list(self.usual), []
        self.chat, self.scored = [], set()
        self.human_with_id = {b.tab.store.people.read().me.id: b.human for b in self.usual}

    def teardown(self):
        self.luck.stop()
        self.loop.close()

    def browser_of(self, human, *, forgetful):
        if forgetful:
            self.browsers.append(Browser(human, Tab(), []))
        browser = self.browsers[-1] if forgetful else self.usual[human]
        self.human_with_id[browser.tab.store.people.read().me.id] = human
        self.changed.append(browser)
        return browser

    async def post(self, browser, key):
        races = await races_in(named(browser.tab, NAMES[browser.human]))
        code = write_race_link(await link_for(races[key], races, browser.tab.store))
        self.chat.append(code)

    async def play(self, browser, game, way, *, posts):
        """Begin a game; and with a `way` to play, finish it."""
        store, key = browser.tab.store, RaceDice.of(game.record).key
        game = store.people.with_current_names(game)
        game = store.save(game if way is None else played(game, luck=way))
        if game.finished:
            self.scored.add((browser.human, key, game.state.cards[0].total))
        if posts:
            await self.post(browser, key)

    async def read(self, browser, code):
        incoming, reader = await look_at(read_race_link(code), browser.tab.store), None
        if offered := [card.person for card in incoming.possible_readers]:
            own = [each for each in offered if self.human_with_id[each] == browser.human]
            reader = own[0] if own else ""
        browser.opened.append(code)
        return await open_link(incoming, browser.tab.store, reader)

    @initialize(way=st.none() | ways_to_play)
    def dad_begins(self, way):
        self.invite(0, way)

    @rule(human=humans, way=st.none() | ways_to_play)
    def invite(self, human, way):
        browser = self.browser_of(human, forgetful=False)
        me = browser.tab.store.people.read().me
        game = Game.in_race(RaceDice(OFFICIAL.id, new_seed(), 0), me.seated())
        self.run(self.play(browser, game, way, posts=True))

    @rule(
        human=humans,
        forgetful=st.booleans(),
        pick=picks,
        way=st.none() | ways_to_play,
        posts=st.booleans(),
    )
    def open_a_link(self, human, forgetful, pick, way, posts):
        """Any link of the chat: it may be old, their own, or one that they have opened before."""
        browser = self.browser_of(human, forgetful=forgetful)
        opening, table, _leads_to = self.run(
            self.read(browser, self.chat[-1 - pick % len(self.chat)])
        )
        if not table:
            self.run(self.play(browser, opening.game, way, posts=posts))
        elif posts:
            self.run(self.post(browser, table))

    @rule(human=humans, pick=picks, with_all=st.booleans(), way=st.none() | ways_to_play)
    def go_on_to_the_next_game(self, human, pick, with_all, way):
        browser = self.browser_of(human, forgetful=False)
        races = self.run(races_in(browser.tab)).values()
        if done := [race for race in races if race.total(race.own) is not None]:
            last = done[pick % len(done)]
            friends = last.friends if with_all else last.friends[:1]
            game = self.run(next_race(last, friends, OFFICIAL, browser.tab.store))
            self.run(self.play(browser, game, way, posts=True))

    @rule(human=humans)
    def move_to_a_new_phone(self, human):
        old, new = self.usual[human], self.browser_of(human, forgetful=True)
        self.run(new.tab.restore(self.run(old.tab.backup())))
        self.usual[human] = new
        assert self.shown(new) == self.shown(old)

    @rule(human=humans, luck=picks)
    def the_order_of_links_does_not_matter(self, human, luck):
        def read_all(codes):
            stranger = Browser(-1, Tab(), [])
            for code in codes:
                self.run(self.read(stranger, code))
            return self.shown(stranger)

        codes = self.usual[human].opened[-4:]
        assert read_all(codes) == read_all(random.Random(luck).sample(codes * 2, 2 * len(codes)))

    def shown(self, browser):
        """Each result in a browser's tables: who it says, which race, and which score."""
        return {
            (person.id, race.key, card.total, race.total(person))
            for race in self.run(races_in(browser.tab)).values()
            for person in race.cards
            for card in race.tries(person)
            if card.total is not None
        }

    @invariant()
    def everyone_has_only_their_own_scores(self):
        while self.changed:
            browser = self.changed.pop()
            roster = browser.tab.store.people.read()
            assert self.human_with_id[roster.me.id] == browser.human
            shown = self.shown(browser)
            assert {(self.human_with_id[who], key, n) for who, key, n, _ in shown} <= self.scored
            for series in self.run(all_series(self.run(races_in(browser.tab)))):
                assert series.own == roster.me
            # And no score that has come is missing.
            came = [card for code in browser.opened for card in read_race_link(code)]
            wanted = {(roster.find(c.person).id, c.race, c.total) for c in came if c.total}
            assert wanted <= {each[:3] for each in shown}


def test_no_order_of_links_shows_anyone_with_a_score_that_they_did_not_play():
    limits = settings(max_examples=40, stateful_step_count=20)
    # In a thread of its own, since Playwright keeps a loop running in the main one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(run_state_machine_as_test, Chat, settings=limits).result()

"""Someone who taps anything, at any speed, meets no error and loses no game."""

import random
import time
from datetime import date

from game.formats.links import write_code
from game.model.game import Game
from game.model.origins import is_own, is_race
from game.session import daily
from game.ui.allowed import Allowed
from game.ui.platform import Edit
from game.ui.registry import ScreenName
from tests.support import FIXTURES, in_a_loop, played
from tests.ui.fakes import control_of
from tests.ui.player import visit

STEPS = 600
OLD_RACE_LINK = (FIXTURES / "letter-1.txt").read_text(encoding="utf-8")
TEXTS = ["", "Ann", OLD_RACE_LINK, "<b>", "\u200b", "#daily", "#replay=1x", "x" * 30]
CONTROLS = "[data-action]:not([hidden])"


class Monkey:
    def __init__(self, player, seed):
        self.player, self.luck = player, random.Random(seed)
        self.journals, self.deleted, self.seen, self.used = {}, set(), set(), {}

    def pick(self, nodes):
        """Kinds of control that it has used least come first, so that it gets everywhere."""

        def kind(node):
            control = control_of(node)
            return control if control.name == "OpenScreen" else control.name

        node = min(nodes, key=lambda n: self.used.get(kind(n), 0) + 3 * self.luck.random())
        is_menu = node.get("data-args") in ('["menu"]', '["records"]', '["more"]')
        self.used[kind(node)] = self.used.get(kind(node), 0) + (0.1 if is_menu else 1)
        return node

    async def use_a_control(self, pause):
        node = self.pick(self.player.page.usable.select(CONTROLS))
        if node["data-action"] == "GiveResult" and node["data-args"] == '[""]':
            self.deleted |= {
                game.id
                for game in self.player.ctx.router.screen.listing.games
                if is_race(game.origin)
            }
        if node["data-action"] == "DeleteGame":
            self.deleted.add(node.find_parent("li")["data-game"])
        if node.name in ("option", "input"):
            self.player.events.edited(Edit(control_of(node), self.luck.choice(TEXTS)))
            await self.player.wait(pause)
        else:
            await self.player.tap(node, at=(self.luck.choice([0, 100]), 0), pause=pause)

    async def step(self):
        player, chance, pause = self.player, self.luck.random(), self.luck.choice([0, 0.1, 1, 5])
        game = player.ctx.session.game
        if chance < 0.02:
            await player.wait()
            self.player = await player.reloaded()
        elif chance < 0.05 and player.ctx.router.depth:
            await player.go_back()
        elif chance < 0.1:
            await player.key(self.luck.choice("ruh123456?"), pause=pause)
        elif chance < 0.25 and not player.dialog and not game.state.over:
            await self.hurry_to_the_end(game)
        else:
            await self.use_a_control(pause)
        self.seen.add(self.player.dialog or type(self.player.ctx.router.scene).__name__)
        game = self.player.ctx.session.game
        if game.journal and is_own(game.origin):
            self.journals[game.id] = game.journal

    async def hurry_to_the_end(self, game):
        await self.player.wait()
        session = self.player.ctx.session
        if session.game.id == game.id and not session.visiting:
            session.amend(played)
            await self.player.wait()


async def let_loose(seed, player, steps=STEPS):
    """The screens that a monkey saw, once it is checked that all that it played is stored."""
    monkey = Monkey(player, seed)
    monkey.seen.add(monkey.player.dialog or "DiceScene")
    for _step in range(steps):
        await monkey.step()
    await monkey.player.wait()
    games = (await visit(beside=monkey.player)).ctx.games
    for game_id in monkey.journals.keys() - monkey.deleted:
        journal = monkey.journals[game_id]
        assert (await games.find(game_id)).journal[: len(journal)] == journal
    return monkey.seen


@in_a_loop
async def test_random_taps_over_all_screens_lose_no_game(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 1))
    monkeypatch.setattr(time, "time", lambda: 1_798_800_000)
    spoiler = "#replay=" + write_code(played(Game.daily(daily.today())).record)
    starts = enumerate(("#daily", OLD_RACE_LINK, spoiler), 1)
    seen = set().union(*[await let_loose(seed, await visit(at)) for seed, at in starts])
    for screen in (ScreenName.SEND, ScreenName.RACE):  # These need a race that has been played.
        racer = await visit("?pace=instant#screen=new-game")
        await racer.press("Play a friend")
        await racer.type("Your name", "Ann")
        await racer.press("Start game")
        await racer.play()
        await racer.tap(f"[data-action=OpenScreenAbout][data-args*='{screen}']")
        seen |= await let_loose(0, racer, steps=40)
    for screen in ScreenName:  # One that chance has passed by gets a short visit of its own.
        if screen.path and screen not in seen and screen.label(Allowed()):
            seen |= await let_loose(0, await visit(f"#screen={screen}"), steps=40)
    analyst = await visit("#screen=analysis")
    await analyst.tap("#start")
    seen |= await let_loose(0, analyst, steps=80)
    for seed, rules in enumerate(("Yahtzee", "Maxi Yatzy", "Triple Yahtzee")):
        writer = await visit("#screen=pad")
        await writer.choose(rules)
        await writer.tap("#start")
        await writer.score("ones")
        seen |= await let_loose(seed, writer, steps=40)
    assert seen == {
        *(each for each in ScreenName if each.path),
        "DiceScene",
        "PadScene",
        "StepScene",
        "PuzzleScene",
        "DrillScene",
        "AnalysisScene",
    }

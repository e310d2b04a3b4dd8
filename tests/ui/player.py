"""Someone using the whole interface on a fake browser, by what the page shows."""

import asyncio
import re

from game.strategy.opponents import choose
from game.ui.actions.codec import Control
from game.ui.app import App
from game.ui.platform import Edit, KeyPress, Platform, Tap
from game.ui.registry import ScreenName
from tests.support import FaultyDatabase, FaultyStorage, after_move
from tests.ui.fakes import (
    FakeDevice,
    FakeFile,
    FakeFocus,
    FakeHistory,
    FakeMotion,
    FakePage,
    FakeSite,
    control_of,
)
from tools.harness.games import shipped_table

A_WHILE = 30  # Seconds on the test's own clock, in which everything comes to rest.
BENEATH = {"Score pad": "New game", "Milestones and colours": "Settings"}


async def visit(
    address="?pace=instant", beside=None, *, history=None, site=None, speaks="en", **how
):
    """A new tab; on the same device as the player `beside`, if one is given."""
    player = Player(history or FakeHistory(address), beside, site or FakeSite(**how))
    player.device.speaks = speaks
    await player.app.start()
    await player.wait()
    return player


async def after_games(count, address="?pace=instant&players=human,easy"):
    player, scores = await visit(address), []
    for _game in range(count):
        scores.append(await player.play())
        await player.tap("#rematch")
    return player, scores


def played_well(game, *, by_people=True):
    """The game to its end, with the best moves for one side and the first box for the other."""
    while not game.state.over:
        game = game if game.state.dice else game.roll()
        state = game.state
        move = choose("optimal", state, shipped_table(state.rules), None)
        if game.mover.human != by_people:
            game = game.score(
                state.rules.boxes[min(state.placements, key=lambda p: p.points).box].id
            )
        else:
            game = after_move(game, move)
    return game


async def finish(player, *, wins=True):
    player.ctx.session.amend(lambda game: played_well(game, by_people=wins))
    await player.wait()
    return player.ctx.session.game


class Player:
    """Each deed waits until the page is at rest, unless it is given a shorter `pause`."""

    def __init__(self, history, beside, site):
        self.page, self.history, self.site = FakePage(), history, site
        self.focus, self.device = FakeFocus(self.page), FakeDevice()
        self.motion = FakeMotion()
        self.local = beside.local if beside else FaultyStorage()
        self.database = beside.database if beside else FaultyDatabase()
        self.app = App(
            Platform(
                page=self.page,
                motion=self.motion,
                focus=self.focus,
                history=history,
                site=self.site,
                delivery=self.site,
                locale=self.device,
                sharing=self.device,
                speaker=self.device,
                wake_lock=self.device,
                local=self.local,
                database=self.database,
                persistence=self.device,
            )
        )
        self.ctx, self.events = self.app.ctx, self.app.events
        history.on_travel = self.events.travelled

    async def wait(self, seconds=A_WHILE):
        await asyncio.sleep(seconds)
        assert not self.site.errors, self.site.errors[0]

    # Looking

    def all(self, selector):
        return self.page.document.select(selector)

    def one(self, selector):
        found = self.page.document.select_one(selector)
        assert found is not None, f"no {selector} in: {self.text('html')}"
        return found

    def text(self, selector="#dialog"):
        return " ".join(" ".join(node.get_text(" ") for node in self.all(selector)).split())

    def hook(self, name):
        return self.page.hooks.get(f"data-{name}")

    def total(self, seat=0, kind="grand"):
        return int(self.one(f'#app [data-seat="{seat}"][data-total="{kind}"]')["data-points"])

    @property
    def dialog(self):
        return self.one("[data-dialog]")["data-dialog"] if self.page.dialog_is_open else None

    @property
    def alerts(self):
        return self.text("[role=alert]")

    @property
    def offers(self):
        return {c["data-box"]: int(c["data-points"]) for c in self.all("[data-status=offered]")}

    @property
    def held(self):
        return "".join(die["data-face"] for die in self.all("[data-die][aria-pressed=true]"))

    @property
    def filled(self):
        return len(self.all("[data-status=filled]"))

    @property
    def board(self):
        """Everything that a reload has to bring back."""
        names = ("data-face", "aria-pressed", "data-status", "data-points", "data-left")
        nodes = self.all("[data-die], [data-box], [data-total], #rolls-left")
        return [[node.get(name) for name in names] for node in nodes]

    def field(self, label):
        for node in self.page.usable.select("input, select, textarea"):
            around = node.find_parent("label")
            caption = around and (around.select_one("b") or around.select_one("span"))
            if label in (node.get("aria-label"), caption and caption.text):
                return node
        raise AssertionError(f"no field {label} in: {self.text()}")

    def value(self, label):
        node = self.field(label)
        if node.name == "select":
            return node.select_one("[selected]").text
        return node.text if node.name == "textarea" else node["value"]

    def button(self, name):
        """The first button with this name, which may be a regular expression."""
        for node in self.page.usable.select("button:not([hidden])"):
            if re.fullmatch(name, node.get("aria-label") or " ".join(node.get_text().split())):
                return node
        raise AssertionError(f"no button {name} in: {self.text('html')}")

    # Doing

    async def tap(self, target, *, at=(0, 0), pause=A_WHILE):
        node = self.one(target) if isinstance(target, str) else target
        source = next((n for n in (node, *node.find_parents()) if n.has_attr("data-action")), None)
        self.events.tapped(Tap(source and control_of(source), self.page.now(), at))
        await self.wait(pause)

    async def press(self, name, **how):
        await self.tap(self.button(name), **how)

    async def score(self, box, seat=0, **how):
        await self.tap(f'[data-seat="{seat}"][data-box="{box}"]', **how)

    async def key(self, key, code="", *, pause=A_WHILE):
        self.events.pressed(KeyPress(key, code, self.page.now()))
        await self.wait(pause)

    async def type(self, label, text):
        self.events.edited(Edit(control_of(self.field(label)), text))
        await self.wait()

    async def enter_in(self, label):
        node = self.field(label)
        submits = Control(node["data-enter"], node["data-enter-args"])
        self.events.pressed(KeyPress("Enter", "", self.page.now(), typing=True, submits=submits))
        await self.wait()

    async def choose(self, label, name=None):
        """Pick the option with this name; or without one, work a switch."""
        node = self.field(label)
        if name:
            node = {option.text: option for option in node.select("option")}[name]
        self.events.edited(Edit(control_of(node)))
        await self.wait()

    async def restore(self, content):
        await self.open("Backup and print")
        self.events.chose_file(FakeFile(content))
        await self.wait()

    async def back_up(self):
        await self.open("Backup and print")
        await self.press("Save a backup")
        await self.close()
        return self.device.downloads[-1]

    async def open(self, entry):
        """Choose this in the menu, or in one of those beneath it."""
        await self.close()
        await self.tap("#menu")
        allowed = self.ctx.allowed
        listed = [each for each in ScreenName if each.menu not in ("", ScreenName.MENU)]
        menus = BENEATH | {
            each.label(allowed): ScreenName(each.menu).label(allowed) for each in listed
        }
        if entry in menus:
            await self.press(menus[entry])
        await self.press(entry)

    async def unfold(self):
        """Open what is folded away and made only when it shows."""
        while folded := self.all("details:not([open]) > summary[data-action]"):
            await self.tap(folded[0])

    async def close(self):
        if self.dialog:
            await self.press("Close")

    async def follow(self, link):
        """Go to a link's fragment in this tab."""
        self.history.visit(self.history.current().query + "#" + link.partition("#")[2])
        self.events.travelled()
        await self.wait()

    async def go_back(self):
        self.history.go(-1)
        await self.wait()

    async def reloaded(self):
        self.history.reloaded = True
        return await visit(beside=self, history=self.history)

    async def notice_other_tabs(self):
        self.events.storage_changed()
        await self.wait()

    async def play(self, turns=99):
        """Play quickly and badly. Gives the first seat's total."""
        while turns and self.hook("turn") != "over":
            await self.tap(self.page.first_tag('id="roll"', "controls"))
            await self.tap(self.page.first_tag('data-status="offered"', "upper", "lower"))
            turns -= 1
        return self.total()

    async def start_pad(self):
        await self.open("Score pad")
        await self.press("Start game")

    async def write(self, box, seat, points):
        """Enter a score on the pad."""
        await self.score(box, seat)
        await self.tap(f"[data-action=EnterPoints][data-args='[{points}]']")

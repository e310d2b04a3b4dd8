"""Games, positions and storage for tests to build on."""

import asyncio
import random
import selectors
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from pathlib import Path

from game.engine.position import read_position
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.state import Entry, Keep
from game.formats.address import read_fragment
from game.formats.backups import write_backups
from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.origins import has_real_dice
from game.model.players import seated
from game.session.session import Session
from game.session.tables import Tables
from game.storage.backends import MemoryDatabase, MemoryStorage, StorageError
from game.storage.backup import restore
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.strategy.coach.habits import has_habits
from game.strategy.evaluators import evaluator
from tools.paths import ASSETS

FIXTURES = Path(__file__).parent / "fixtures"
EMPTY = ",".join("-" * 13)
every_rules = list(RULES.values())
solved_rules = [rules for rules in every_rules if evaluator(rules).is_exact]
classic_rules = [rules for rules in every_rules if has_habits(rules)]
"""Those with five dice and one column, in which any open box may be filled."""
HOUSE_RULES = [
    rules_by_id(text)
    for text in (
        "house/official/50.60.0.4.20.35.45.75/Gran's / <rules>",
        "house/yatzy/0.1.200.1.1.200.50/一",
        "house/maxi/50.75.100.6.15.20.25.100/Cabin",
        "house/triple/35.63.50.6.25.30.40.200/Long",
    )
]

# Expected final scores from a separate exact solver: link, then the best and the second move.
REFERENCE_POSITIONS = [
    (f"{EMPTY}/11666/2", "keep:666", 265.113, "keep:1666", 261.275),
    (f"{EMPTY}/11236/2", "keep:6", 249.828, "keep:3", 249.607),
    (f"{EMPTY}/23446/0", "score:chance", 238.958, "score:fours", 237.444),
    (f"{EMPTY}/12334/1", "keep:1234", 249.051, "score:small-straight", 246.555),
    ("3,6,-,12,15,-,22,-,25,30,-,0,-/23366/2", "keep:66", 213.306, "keep:366", 211.154),
    ("3,6,9,12,15,18,22,24,25,30,40,-,21/16666/2", "keep:6666", 275.278, "keep:666", 264.668),
    (
        "-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0",
        "score:large-straight",
        420.365,
        "score:full-house",
        411.702,
    ),
    (
        "-,-,-,-,-,-,-,-,-,-,-,50,-/11111/0&rules=wild",
        "score:large-straight",
        427.415,
        "score:full-house",
        419.370,
    ),
    (f"{EMPTY}/22335/2&rules=no-joker", "keep:33", 243.311, "keep:22", 242.497),
    (f"{EMPTY},-,-/22556/2&rules=yatzy", "keep:55", 247.641, "keep:556", 247.393),
    (
        "-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0&rules=kniffel",
        "score:large-straight",
        294.912,
        "score:four-kind",
        290.049,
    ),
    (
        "-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0&rules=kniffel-free",
        "score:sixes",
        374.983,
        "score:fives",
        370.528,
    ),
    (
        "-,-,-,-,-,-,-,-,-,-,-,0,-/44444/0&rules=kniffel-free",
        "score:fours",
        245.690,
        "score:four-kind",
        232.503,
    ),
]


def position(text):
    return read_position(read_fragment(f"#position={text}"))


async def fetch_asset(name):
    return (ASSETS / name).read_bytes()


def new_game(kinds="human", rules=OFFICIAL, seed="test", **more):
    return Game.new(seated((kind, "") for kind in kinds.split(",")), rules, seed=seed, **more)


def random_move(game, chooser):
    """The game after one legal action, whoever's turn it is."""
    state = game.state
    if game.friends_game and not game.mover.human:
        return game.play_friend()
    if has_real_dice(game.origin):
        dice = tuple(chooser.choices(range(1, 7), k=state.rules.dice))
        placement = chooser.choice(state.card.placements(dice))
        box = state.rules.boxes[placement.box].id
        return game.enter(chooser.choice([Entry(box, dice), Entry(box, points=placement.points)]))
    if state.dice and (not state.rolls_left or chooser.random() < 0.25):
        return game.score(state.rules.boxes[chooser.choice(state.placements).box].id)
    if state.dice:
        game = game.keep(tuple(chooser.sample(state.dice, chooser.randrange(len(state.dice)))))
    return game.roll()


def after_move(game, move):
    """The game once a move is made: a box filled, or dice kept and the rest rolled."""
    return game.keep(move.faces).roll() if isinstance(move, Keep) else game.score(move.box)


def played(game, moves=2000, luck=0):
    """The game after random legal moves: to its end, unless `moves` runs out first."""
    chooser = random.Random(luck)
    for _ in range(moves):
        if game.state.over:
            break
        game = random_move(game, chooser)
    return game


class FaultyStorage(MemoryStorage):
    """Local storage that can be full, and that a crash sets back to what had reached the disk."""

    def __init__(self):
        super().__init__()
        self.full, self.on_disk = False, {}

    def put(self, key, text):
        if self.full:
            raise StorageError("no-room")
        super().put(key, text)

    def reach_disk(self):
        self.on_disk = dict(self.entries)

    def crash(self):
        self.entries = dict(self.on_disk)


class FaultyDatabase(MemoryDatabase):
    """A database that can be full or down, and lets other tabs in between any two requests."""

    def __init__(self):
        super().__init__()
        self.full = self.down = False
        self.entries_read = 0

    async def get(self, keys):
        return await self._answer(super().get, list(keys))

    async def items(self, prefix):
        return await self._answer(super().items, prefix)

    async def write(self, changes, expected):
        await self._answer(super().get, [])
        if self.full:
            raise StorageError("no-room")
        return await super().write(changes, expected)

    async def _answer(self, read, request):
        await asyncio.sleep(0)
        if self.down:
            raise StorageError("no-access")
        found = await read(request)
        self.entries_read += len(found)
        return found


class Tab:
    """The application without a page. Tabs made from one another share their storage."""

    def __init__(self, other=None, fetch=fetch_asset):
        self.local = other.local if other else FaultyStorage()
        self.database = other.database if other else FaultyDatabase()
        self.causes, self.tasks = [], []
        self.store = GameStore(self.local, self.database, self.report)
        self.settings = SettingsStore(self.local, self.report)
        self.tables = Tables(fetch)
        self.session = Session(self.store, self.tables, self.spawn, self.report)
        self.session.pace = "instant"

    @property
    def game(self):
        return self.session.game

    def report(self, trouble):
        self.causes.append(trouble.cause)

    def spawn(self, work):
        self.tasks.append(asyncio.ensure_future(work))
        return self.tasks[-1]

    async def settle(self):
        """Wait for all background work, and raise what it raised."""
        while self.tasks:
            task = self.tasks.pop()
            await asyncio.wait([task])
            if not task.cancelled():
                task.result()

    async def play(self, game, action=played):
        """Open a game, make some moves in it, and let it be filed."""
        self.session.open(game)
        self.session.act(action)
        await self.settle()
        await self.session.file()
        return self.game

    async def listed(self):
        """The summaries of all games, by id."""
        return {game.id: game for game in (await self.store.listing()).games}

    async def backup(self):
        contents = await self.store.contents()
        (file,) = write_backups(contents, self.settings.read(), self.store.drills.read())
        return file

    async def restore(self, raw):
        return await restore(self.store, self.settings, raw, lambda _share: None)


async def tab_with(*games):
    """A new device that has played these games and put them away."""
    tab = Tab()
    for game in games:
        tab.store.save(game)
    await tab.store.tidy("")
    return tab


class _NeverWaiting(selectors.DefaultSelector):
    """Where a loop would wait for its next timer, this moves the clock on instead."""

    clock = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "the test waits for something that will never happen"
        self.clock += timeout
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._timeless = _NeverWaiting()
        super().__init__(self._timeless)

    def time(self):
        return self._timeless.clock


def in_a_loop(test):
    """Let a test be a coroutine, in which sleeping takes no real time."""

    def run_to_end(coroutine):
        with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
            return runner.run(coroutine)

    @wraps(test)
    def run(*args, **kwargs):
        # In a thread of its own, since Playwright keeps a loop running in the main one.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(run_to_end, test(*args, **kwargs)).result()

    return run

"""The loader reads addresses and rolls dice exactly as Python does."""

import json
import random
import subprocess
from pathlib import Path
from urllib.parse import quote

from game.engine.rules import RULES
from game.formats.address import read_fragment, read_options
from game.formats.first_roll import game_after_first_roll
from game.model.game import Game
from game.model.players import KINDS
from game.session.daily import today
from tests.support import EMPTY
from tools.site.first_paint import known

SEEDS = [
    "1",
    " two words ",
    "é+&=%",
    "🎲" * 8,
    "🎲" * 9,
    "x" * 200,
    "x" * 201,
    "daily-2027-01-05",
    "",
]
NO_LINKS = ["", "", "", "#", "#top", "#100%", "#dailyish", "#?utm=1"]
ENDINGS = ["", ").", "%29", "&utm=chat", "?fbclid=1", "#yahtzee"]


def random_query(luck):
    players = luck.choices([*KINDS, "human", "human", " Human", "wizard"], k=luck.randrange(1, 8))
    options = [
        ("players", ",".join(players) + luck.choice(["", ","])),
        ("players", "human"),
        ("rules", luck.choice([*RULES, "YATZY ", "poker"])),
        ("seed", luck.choice(SEEDS)),
        ("seed", luck.choice(SEEDS)),
        ("lang", "de"),
    ]
    pairs = (f"{name}={quote(text)}" for name, text in luck.sample(options, luck.randrange(5)))
    return "?" + luck.choice(["&", "&amp;"]).join(pairs)


def random_fragment(luck):
    links = [
        *("daily", "daily=1", "daily%3D1", f"position={EMPTY}/12345/2", "daily&replay=3abc"),
        *("replay=3abc", "challenge=1abc", "race%3D2abc"),
    ]
    link = "#" + luck.choice(links) + luck.choice(ENDINGS)
    return link if luck.random() < 0.4 else luck.choice(NO_LINKS)


def pythons_game(query, fragment):
    """The new game that a first visitor gets, if a person begins it."""
    link = read_fragment(fragment)
    if link.keys() & {"position", "replay", "race", "challenge"}:
        return None
    game = Game.daily(today()) if link else read_options(query).new_game()
    return game if game.mover.human else None


def set_up(game):
    return game.mode.id, game.state.rules.id, [player.kind for player in game.record.players]


def test_any_address_and_any_taps_give_pythons_game_and_dice():
    luck = random.Random(12)
    visits = [
        {
            "query": random_query(luck),
            "fragment": random_fragment(luck),
            "taps": luck.choices([0, 1, 2, 3, 4, "roll", "roll"], k=luck.randrange(12)),
        }
        for _ in range(1500)
    ]
    request = json.dumps({"known": known(), "visits": visits})
    script = Path(__file__).with_name("first_turns.mjs")
    turns = json.loads(subprocess.check_output(["node", script], input=request.encode()))
    seen = set()
    for visit, turn in zip(visits, turns, strict=True):
        wanted = pythons_game(visit["query"], visit["fragment"])
        assert bool(turn) == bool(wanted), visit
        if not turn:
            continue
        game, painted = game_after_first_roll(turn["stored"]), turn["game"]
        assert set_up(game) == set_up(wanted), visit
        assert set_up(game) == (painted["mode"], painted["rules"], painted["players"]), visit
        assert game.address == wanted.address, visit
        assert game.mode.id == "play" or game.record.seed == wanted.record.seed, visit
        assert (list(game.state.dice), game.state.rolls_left) == (turn["faces"], turn["rollsLeft"])
        assert [slot for slot, held in enumerate(game.held) if held] == turn["held"]
        seen.add((game.mode.id, game.state.rolls_left))
    modes = ("play", "seeded", "daily")
    assert seen == {(mode, left) for mode in modes for left in range(3)}

"""The loader begins the common games exactly as Python does, and leaves the rest to Python."""

import json
import random
import subprocess
from itertools import product
from pathlib import Path

from game.formats.address import read_options
from game.formats.first_roll import game_after_first_roll
from game.model.game import Game
from game.model.origins import mode_of
from game.model.players import KINDS
from game.session.daily import today
from tests.support import EMPTY
from tools.site.first_paint import known

PLAYERS = ["", "players=human", "players=human%2Ceasy", *(f"players=human,{k}" for k in KINDS)]
RULE_SETS = ["", *(f"rules={rules}" for rules in known()["rules"])]
SEEDS = ["", "seed=1", "seed=" + "x" * 32]
OTHER_OPTIONS = ["", "lang=de&pace=fast&theme=dark&hints=off", "utm_source=a.b-c", "players=human"]
LEFT_TO_PYTHON = [
    "?players=easy,human",
    "?players=human,easy,hard",
    "?players=Human",
    "?players=human,",
    "?players=human,wizard",
    "?players=human&players=",
    "?rules=YATZY",
    "?rules=poker",
    "?rules=maxi",
    "?lang=de&amp;rules=yatzy",
    "??rules=yatzy",
    "?seed=1&seed=",
    "?seed=+1",
    "?seed=daily-2027-01-05",
    "?seed=" + "x" * 33,
    "#daily).",
    "#daily&replay=3abc",
    "#screen=settings",
    "#race=2abc",
    f"#position={EMPTY}/12345/2",
]


def loaders_turns(visits):
    request = json.dumps({"known": known(), "visits": visits})
    script = Path(__file__).with_name("first_turns.mjs")
    return json.loads(subprocess.check_output(["node", script], input=request.encode()))


def set_up(game):
    return (
        mode_of(game.origin),
        game.state.rules.id,
        ",".join(each.kind for each in game.record.players),
    )


def test_the_common_addresses_and_any_taps_give_pythons_game_and_dice():
    luck = random.Random(12)
    visits = [
        {
            "query": "?" + "&".join(luck.sample(options, len(options))),
            "fragment": "#daily" if luck.random() < 0.1 else "",
            "taps": luck.choices([0, 1, 2, 3, 4, "roll", "roll"], k=luck.randrange(12)),
        }
        for options in product(PLAYERS, RULE_SETS, SEEDS, OTHER_OPTIONS)
    ]
    seen = set()
    for visit, turn in zip(visits, loaders_turns(visits), strict=True):
        is_daily = visit["fragment"] == "#daily"
        wanted = Game.daily(today()) if is_daily else read_options(visit["query"]).new_game()
        assert turn, visit
        game, painted = game_after_first_roll(turn["stored"]), turn["game"]
        assert set_up(game) == set_up(wanted), visit
        assert set_up(game) == (painted["mode"], painted["rules"], painted["players"]), visit
        assert game.address == wanted.address, visit
        assert mode_of(game.origin) == "play" or game.record.seed == wanted.record.seed, visit
        assert (list(game.state.dice), game.state.rolls_left) == (turn["faces"], turn["rollsLeft"])
        assert sorted(game.held) == turn["held"]
        seen.add((mode_of(game.origin), game.state.rolls_left))
    modes = ("play", "seeded", "daily")
    assert seen == {(mode, left) for mode in modes for left in range(3)}


def test_other_addresses_begin_no_turn():
    parts = [address.partition("#") for address in LEFT_TO_PYTHON]
    visits = [{"query": query, "fragment": mark + rest, "taps": []} for query, mark, rest in parts]
    turns = loaders_turns(visits)
    assert [address for address, turn in zip(LEFT_TO_PYTHON, turns, strict=True) if turn] == []

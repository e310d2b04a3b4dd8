"""Taking over the turn that the loader began, and caching the board for it."""

import json

import pytest

from game.session.daily import today
from tests.support import FIXTURES, in_a_loop
from tests.ui.player import visit

SEED = "fedcba9876543210"


def turn(address="", rolls=([], [1]), **more):
    record = {"version": 2, "address": address, "id": "0123456789abcdef", "seed": SEED}
    return json.dumps(record | {"rolls": rolls, "held": [1], "revision": len(rolls), **more})


async def device_with(**entries):
    """A browser in which the loader has run, and Python never has."""
    device = await visit()
    device.local.entries, device.database.entries = dict(entries), {}
    return device


def rolls_left(player):
    return int(player.one("#rolls-left")["data-left"])


async def stored_games(player):
    return (await player.ctx.games.listing()).games


@pytest.mark.parametrize("address", ["", "?players=human,medium", "#daily"])
@in_a_loop
async def test_the_turn_goes_on_as_one_ranked_game(address):
    named = f"#daily={today()}" if address == "#daily" else address
    # It was rolled once more while Python read the database.
    device = await device_with(**{f"first-roll:{named}": turn(named, [[]])})
    player = await visit(address, beside=device, first_roll=turn(named))
    assert (rolls_left(player), len(player.held), player.hook("ranked")) == (1, 1, "true")
    assert (len(await stored_games(player)), player.local.names("first-roll")) == (1, [])
    assert (await player.reloaded()).board == player.board


@in_a_loop
async def test_a_turn_left_at_another_address_waits_there():
    day = f"#daily={today()}"
    entries = {f"first-roll:{at}": turn(at) for at in (day, "?rules=yatzy")}
    player = await visit("", beside=await device_with(**entries))
    assert rolls_left(player) == 3
    for address in ("#daily", "?rules=yatzy"):
        assert rolls_left(await visit(address, beside=player)) == 1


@in_a_loop
async def test_version_1s_roll_opens_but_displaces_no_game():
    old = (FIXTURES / "first-roll-1.json").read_text()
    player = await visit("", beside=await device_with(**{"first-roll": old}))
    assert player.held == "66"
    await player.score("chance")
    player.local.put("first-roll", old)
    again = await visit("", beside=player)
    assert (again.filled, len(await stored_games(again))) == (2, 2)


@pytest.mark.parametrize(
    "text",
    ["{", turn(rolls=[[]] * 4), turn(id="../x"), turn("#daily=soon"), turn("#challenge=1x")],
)
@in_a_loop
async def test_a_turn_that_cannot_be_read_stops_nothing_and_is_kept(text):
    player = await visit("", beside=await device_with(**{"first-roll:": text}), first_roll=text)
    assert (rolls_left(player), player.local.get("first-roll:")) == (3, text)


@in_a_loop
async def test_the_cached_board_is_of_the_stored_game_without_its_hint_and_goes_with_it():
    player = await visit("?players=human&seed=1&pace=instant")
    await player.tap("#roll")
    await player.tap("#hint")
    await player.tap('[data-die="0"]', pause=0)
    player.events.leaving()
    game_id = player.ctx.session.game.id
    cached = json.loads(player.local.get(f"picture:{game_id}"))
    assert cached["saved"] == player.local.get(f"game:{game_id}")
    assert cached["html"].count('aria-pressed="true"') == 1
    assert "data-move" not in cached["html"]
    await player.ctx.games.delete(game_id)
    assert player.local.names("picture:") == []

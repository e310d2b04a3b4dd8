"""Every released format version has a fixture, which must open whole for ever. Never edit one."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app import opening
from game.app.address import read_fragment
from game.app.backup import restore, write_backup
from game.app.saves import game_from, read_game, write_game
from game.app.settings import Settings, settings_from, write_settings
from game.app.summary import summarise
from game.engine.errors import RefusedError
from game.ui.game_board import game_board
from game.ui.page import page
from game.ui.refusals import explain
from tests.support import FIXTURES, Tab, in_a_loop, played


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def totals(game):
    return [card.total for card in game.state.cards]


def test_game_version_1():
    game = read_game(fixture("game-1.json"))
    assert (game.state.rules.id, game.record.players[0].name, game.assisted) == (
        "yatzy",
        "Åsa",
        True,
    )
    assert (game.state.dice, game.state.rolls_left, game.held.index(True)) == (
        (4, 3, 1, 5, 3),
        2,
        1,
    )
    assert game.roll().state.dice == (5, 3, 1, 4, 5)


def test_settings_version_1():
    found = settings_from(json.loads(fixture("settings-1.json")))
    assert found[:9] == ("dark", "sv", "fast", "off", False, False, True, 2, "wild")
    assert found.players == (("human", "Åsa", 0), ("optimal", "", 1))


def test_first_roll_version_1():
    game = opening.after_early_roll(fixture("first-roll-1.json")).game
    assert (game.state.dice, game.state.rolls_left) == ((6, 2, 6, 1, 3), 2)
    assert game.held == (True, False, True, False, False)
    assert game.record.follows_seed()


@in_a_loop
async def test_links_version_1():
    challenge, replay, pad = [
        (await opening.from_link(read_fragment(link), Tab().library, Settings())).game
        for link in fixture("links-1.txt").split()
    ]
    assert (challenge.rival.state.card.total, challenge.record.seed) == (27, "fixture")
    assert (totals(replay), replay.record.seed) == ([29, 27], "fixture")
    assert (totals(pad), pad.mode) == ([37, 64], "pad")


@in_a_loop
async def test_backup_version_1():
    tab = Tab()
    await restore(tab.library, fixture("backup-1.json").encode())
    listing = await tab.library.listing()
    assert sorted((game.mode, [seat.total for seat in game.seats]) for game in listing.games) == [
        ("challenge", [0]),
        ("daily", [50]),
        ("pad", [2, 25]),
        ("play", [0, 0]),
        ("play", [29, 27]),
        ("practice", [320, 9]),
    ]
    assert (listing.unreadable, tab.shelf.settings().lang) == (1, "sv")
    written, original = (
        json.loads(await write_backup(tab.library)),
        json.loads(fixture("backup-1.json")),
    )
    assert set(map(game_from, written["games"])) == set(map(game_from, original["games"]))


BACKUP = json.loads(fixture("backup-1.json"))
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


def mutated(data, value):
    """`value` with one part removed, replaced or misspelt."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        value = value.copy()
        key = data.draw(
            st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))
        )
        if data.draw(st.integers(0, 5)):
            value[key] = mutated(data, value[key])
        else:
            del value[key]
        return value
    if isinstance(value, str) and data.draw(st.integers(0, 3)):
        at = data.draw(st.integers(0, len(value)))
        return value[:at] + data.draw(st.text("0167af =:/,-é", max_size=2)) + value[at + 1 :]
    return data.draw(any_json)


def read_or_refuse(read, value):
    """What was read, or None after a refusal that can be put into words."""
    try:
        return read(value)
    except RefusedError as refusal:
        message = explain(refusal)
    assert message.endswith(".")
    return None


@settings(max_examples=900)
@given(
    stored=st.sampled_from(BACKUP["games"]), donor=st.sampled_from(BACKUP["games"]), data=st.data()
)
def test_a_mutated_game_gives_a_clear_refusal_or_a_valid_game(stored, donor, data):
    borrowed = data.draw(st.sampled_from(list(donor)))
    value = (
        stored | {borrowed: donor[borrowed]} if data.draw(st.booleans()) else mutated(data, stored)
    )
    if game := read_or_refuse(game_from, value):
        assert read_game(write_game(game).encode()) == game
        assert summarise(game).id == game.id
        assert "data-total" in page(game_board(played(game)))


@settings(max_examples=200)
@given(data=st.data())
def test_mutated_settings_give_a_clear_refusal_or_valid_settings(data):
    if found := read_or_refuse(settings_from, mutated(data, BACKUP["settings"])):
        assert settings_from(json.loads(write_settings(found).encode())) == found


@settings(max_examples=120)
@given(data=st.data())
def test_a_mutated_backup_is_restored_whole_or_not_at_all(data):
    value, tab = mutated(data, BACKUP), Tab()
    restored = read_or_refuse(
        in_a_loop(lambda raw: restore(tab.library, raw)), json.dumps(value).encode()
    )
    games = [key for key in tab.archive.entries if key.startswith("game:")]
    assert len(games) == (len(value["games"]) if restored else 0)


@pytest.mark.parametrize("name", ["game-1.json", "settings-1.json"])
def test_a_newer_version_is_refused_as_such(name):
    value = json.loads(fixture(name)) | {"version": 2}
    with pytest.raises(RefusedError, match="newer-version"):
        (game_from if name.startswith("game") else settings_from)(value)

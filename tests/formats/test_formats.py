"""Every released format version has a fixture, which must open whole for ever. Never edit one."""

import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import digits
from game.engine.errors import RefusedError
from game.formats.address import read_fragment, read_options
from game.formats.drills import missed_from, write_missed
from game.formats.fields import parse
from game.formats.first_roll import game_after_first_roll
from game.formats.links import read_code, replay_game
from game.formats.people import roster_in
from game.formats.race_links import cards_in
from game.formats.saves import game_from, read_game, write_game
from game.formats.settings import settings_from, write_settings
from game.model.game import Game
from game.model.marks import Caveat, Mark
from game.model.origins import has_real_dice, mode_of
from game.model.players import SOMEONE, seated
from game.model.settings import COACH_ALL
from game.model.summary import summarise
from game.session import opening
from game.session.daily import daily_game
from game.storage.stats.races import all_races, all_series
from game.ui.board.game_board import game_board
from game.ui.board.page import page
from game.ui.text.refusals import explain
from tests.support import FIXTURES, Tab, in_a_loop, played

ANSWERED = (60, 33)  # Bo's and Ann's scores in the letter's answer.


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def totals(game):
    return [card.total for card in game.state.cards]


def replay_in(fields):
    return replay_game(read_code(fields["replay"]))


def test_game_version_1():
    game = read_game(fixture("game-1.json"))
    assert (game.state.rules.id, game.record.players[0].name, game.marks) == (
        "yatzy",
        "Åsa",
        {Mark.HELPED},
    )
    assert (game.state.dice, game.state.rolls_left, min(game.held)) == (
        (4, 3, 1, 5, 3),
        2,
        1,
    )
    assert game.roll().state.dice == (5, 3, 1, 4, 5)


def test_settings_version_1():
    found = settings_from(json.loads(fixture("settings-1.json")))
    assert found[:6] == ("dark", "sv", "fast", "off", False, False)
    assert (found.meter, found.coach, found.rules) == (True, COACH_ALL, "wild")
    assert (found.sort, found.reactions, found.dice, found.felt) == (False, True, "ivory", "green")
    assert found.players == seated([("human", "Åsa"), ("optimal", "")])
    assert (found.pad_rules, roster_in(found).me.name) == ("wild", "Åsa")


def test_settings_version_1_with_looks():
    found = settings_from(json.loads(fixture("settings-1-looks.json")))
    assert found.chosen() == {"sort": True, "reactions": False, "dice": "ruby", "felt": "ocean"}


def test_first_roll_version_1():
    game = game_after_first_roll(fixture("first-roll-1.json"))
    assert (game.state.dice, game.state.rolls_left) == ((6, 2, 6, 1, 3), 2)
    assert game.held == frozenset({0, 2})
    assert game.record.follows_seed()


def test_first_rolls_version_2():
    games = [game_after_first_roll(line) for line in fixture("first-rolls-2.txt").splitlines()]
    assert [(g.id, mode_of(g.origin), digits(g.state.dice), g.state.rolls_left) for g in games] == [
        ("0123456789abcdef", "play", "26552", 2),
        ("1123456789abcdef", "seeded", "34532", 0),
        ("daily-2026-12-31", "daily", "36524", 1),
        ("3123456789abcdef", "challenge", "46125", 2),
    ]
    assert games[0].held == frozenset({1})
    assert games[1].address == "players=human,medium&rules=yatzy&seed=two+words"


def test_links_version_1():
    challenge, *replays = map(read_fragment, fixture("links-1.txt").split())
    [card], (replay, pad) = cards_in(challenge), (replay_in(each) for each in replays)
    assert (card.total, card.dice.seed) == (27, "fixture")
    assert (totals(replay), replay.record.seed) == ([29, 27], "fixture")
    assert (totals(pad), has_real_dice(pad.origin)) == ([37, 64], True)


@in_a_loop
async def test_backup_version_1():
    tab = Tab()
    await tab.restore(fixture("backup-1.json").encode())
    listing = await tab.store.listing()
    assert sorted((game.mode, [seat.total for seat in game.seats]) for game in listing.games) == [
        ("challenge", [0, 3]),
        ("daily", [50]),
        ("pad", [2, 25]),
        ("play", [0, 0]),
        ("play", [29, 27]),
        ("position", [320, 9]),
    ]
    assert (listing.unreadable, tab.settings.read().lang) == (1, "sv")
    written, original = (
        json.loads(await tab.backup()),
        json.loads(fixture("backup-1.json")),
    )
    before, after = (map(game_from, each["games"]) for each in (original, written))
    assert {(g.id, g.journal, g.marks) for g in after} == {
        (g.id, g.journal, g.marks) for g in before
    }


@in_a_loop
async def test_a_browsers_storage_version_1():
    stored, device = json.loads(fixture("storage-1.json")), Tab()
    device.local.entries, device.database.entries = stored["local"], stored["database"]
    tab = Tab(device)
    last = (await opening.last_game(tab.store)).game
    assert (totals(last), min(last.held), tab.settings.read().theme) == ([6, 51], 2, "dark")
    games = reversed((await tab.store.listing()).games)
    assert [(game.mode, game.seats[0].total, game.ranked) for game in games] == [
        ("daily", 43, True),
        ("play", 42, True),
        ("challenge", 42, True),
        ("seeded", 45, False),
        ("seeded", 2, False),
        ("position", 113, False),
        ("play", 6, True),
    ]
    await tab.store.tidy("")
    tab, options = Tab(device), read_options("?players=human&seed=daily-2027-01-05")
    resumed = (await opening.from_options(options, tab.store, reloaded=False)).game
    assert (totals(resumed), resumed.record.seed) == ([2], "daily-2027-01-05")
    assert tab.causes == []


def test_undo_in_a_version_1_game_holds_what_its_last_roll_held():
    data = json.loads(fixture("game-1.json")) | {"events": "46125 d2ab4 chance", "held": []}
    assert game_from(data).undo().held == frozenset({0, 2, 3})


def test_game_version_2():
    pad, challenge = map(read_game, fixture("games-2.txt").splitlines())
    assert (totals(pad), totals(pad.undo()), pad.draft) == ([22, 3], [20, 3], (4, 4))
    assert (challenge.marks, challenge.origin.rival_caveat) == ({Mark.SEEN}, Caveat.HELPED)
    assert (challenge.revision, min(challenge.undo().held)) == (7, 3)
    assert (challenge.state.seat, challenge.record.players[1][:2]) == (0, ("friend", "Åsa"))


def test_game_version_3():
    pad, challenge, race = games = list(map(read_game, fixture("games-3.txt").splitlines()))
    assert ([p.name for p in pad.record.players], totals(pad)) == (["Bo", "Åsa"], [3, 0])
    assert (totals(challenge), challenge.state.seat, challenge.state.rolls_left) == ([18, 0], 1, 2)
    assert (mode_of(race.origin), race.origin.invited, race.state.rules.id) == (
        "race",
        "name:åsa",
        "kniffel",
    )
    assert list(map(write_game, games)) == fixture("games-3.txt").splitlines()


def test_letters_version_1():
    cards = cards_in(read_fragment(fixture("letter-1.txt")))
    assert ([card.name for card in cards], cards[0].dice.seed) == (["Bo", "Ann"] * 4, "game 3")
    assert (cards[1].total, cards[2].total, cards[3].total) == (None, *ANSWERED)


@in_a_loop
async def test_backup_version_2_with_people_and_races_version_1():
    tab = Tab()
    await tab.restore(fixture("backup-2.json").encode())
    listing = await tab.store.listing()
    [series] = await all_series(all_races(listing))
    assert (series.own.name, series.friend.name, listing.roster.me.name) == ("Ann", "Bo", "Ann")
    scores = [(race.total(series.friend), race.total(series.own)) for race in series.races]
    assert (ANSWERED in scores, len(scores), len(all_races(listing))) == (True, 6, 7)


def test_race_links_version_2():
    invitation, series = (
        cards_in(read_fragment(each)) for each in fixture("race-links-2.txt").split()
    )
    assert [(card.name, card.total, card.dice.rules) for card in invitation] == [
        ("Åsa", None, "yatzy")
    ]
    assert [(card.name, card.total, bool(card.moves)) for card in series] == [
        ("Åsa", 65, True),
        ("Bo", None, False),
        ("Åsa", 46, True),
        ("Bo", 49, True),
        ("Åsa", 47, False),
        ("Bo", 77, False),
    ]


def test_links_version_3():
    game = replay_in(read_fragment(fixture("links-3.txt")))
    assert (totals(game), game.record.players[0][1:4]) == ([65], ("Åsa", 0, "1daf7bee8a52"))


@pytest.mark.parametrize("name", ["backup-3.json", "storage-4.json"])
@in_a_loop
async def test_backup_version_3_and_storage_version_4_with_people_and_cards_version_2(name):
    tab, stored = Tab(), json.loads(fixture(name))
    if "local" in stored:
        tab.local.entries, tab.database.entries = stored["local"], stored["database"]
    else:
        await tab.restore(fixture(name).encode())
    listing = await tab.store.listing()
    tables = [{p.name: n for p, n in race.totals.items()} for race in all_races(listing).values()]
    assert (listing.roster.me.name, len(tab.store.drills.read())) == ("Åsa", 1)
    assert sorted(tables, key=lambda table: sorted(table.items())) == [
        {"Bo": 49, "Åsa": 46},
        {"Bo": 77, "Cy": 55, "Åsa": 47},
        {"Åsa": 65},
    ]


def test_links_version_2():
    challenge, replay = (read_fragment(link) for link in fixture("links-2.txt").split())
    [card] = cards_in(challenge)
    assert (card.total, card.caveat) == (27, Caveat.HELPED)
    game = replay_game(read_code(replay["replay"]))
    assert (totals(game), game.shown_caveats) == ([29, 27], (Caveat.KNOWN_DICE, Caveat.NONE))


BACKUP = json.loads(fixture("backup-1.json"))
GAMES = [
    *BACKUP["games"],
    *map(json.loads, (fixture("games-2.txt") + fixture("games-3.txt")).splitlines()),
]
LATER_BACKUPS = [json.loads(fixture(f"backup-{version}.json")) for version in (2, 3)]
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
        return value[:at] + data.draw(st.text("0167af =:/,->é", max_size=2)) + value[at + 1 :]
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
@given(stored=st.sampled_from(GAMES), donor=st.sampled_from(GAMES), data=st.data())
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
    value, tab = (
        mutated(
            data, data.draw(st.sampled_from([BACKUP, *(b | {"games": []} for b in LATER_BACKUPS)]))
        ),
        Tab(),
    )
    restored = read_or_refuse(in_a_loop(tab.restore), json.dumps(value).encode())
    games = [key for key in tab.database.entries if key.startswith("game:")]
    assert len(games) == (len(value["games"]) if restored else 0)
    assert in_a_loop(Tab().restore)(in_a_loop(tab.backup)()).added == len(games)


@pytest.mark.parametrize("name", ["game-1.json", "settings-1.json"])
def test_a_newer_version_is_refused_as_such(name):
    value = json.loads(fixture(name)) | {"version": 4}
    with pytest.raises(RefusedError, match="newer-version"):
        (game_from if name.startswith("game") else settings_from)(value)


@pytest.mark.parametrize("day", ["9999-99-99", "2026-02-30", "0000-01-01", "20261231"])
def test_a_day_has_to_be_a_date(day):
    with pytest.raises(RefusedError, match="'text': 'day'"):
        game_from(BACKUP["games"][1] | {"day": day})


@pytest.mark.parametrize("name", ["version", "first", "rules", "events"])
def test_a_refusal_quotes_only_the_start_of_a_long_value(name):
    huge = "9" * 4000
    value = BACKUP["games"][0] | {name: huge if name in ("rules", "events") else int(huge)}
    with pytest.raises(RefusedError) as refusal:
        game_from(value)
    assert len(explain(refusal.value)) < 200


@in_a_loop
async def test_a_browsers_storage_version_2():
    stored, device = json.loads(fixture("storage-2.json")), Tab()
    device.local.entries, device.database.entries = stored["local"], stored["database"]
    tab = Tab(device)
    options = read_options("?players=human")
    resumed = (await opening.from_options(options, tab.store, reloaded=False)).game
    assert (resumed.state.card.turns_played, len(await tab.listed())) == (1, 1)
    assert not (await daily_game(tab.store, date(2026, 12, 31))).ranked
    [watched] = cards_in(read_fragment(fixture("links-1.txt").split()[0]))
    assert not (await tab.store.attempt(Game.in_race(watched.dice, SOMEONE))).ranked


def test_missed_drills_version_1():
    text = (FIXTURES / "drills-1.json").read_text(encoding="utf-8")
    missed = missed_from(json.loads(text))
    assert [(habit, state.rules.id, state.dice) for habit, state in missed] == [
        ("stopping", "official", (2, 3, 3, 6, 6)),
        ("two-pairs", "yatzy", (2, 2, 5, 5, 6)),
    ]
    assert write_missed(missed) == text.strip()


LARGER_GAMES = [
    ("maxi", [92]),
    ("triple", [442]),
    ("house/official/50.60.0.4.20.35.45.75/Gran's / <rules>", [27, 35, 34, 50, 99, 29, 33, 56]),
]


def test_links_version_4():
    games = [replay_in(read_fragment(link)) for link in fixture("links-4.txt").split()]
    assert [(game.state.rules.id, totals(game)) for game in games] == LARGER_GAMES


def test_games_and_settings_under_the_larger_games_and_house_rules():
    games = list(map(read_game, fixture("games-3-larger.txt").splitlines()))
    assert [(game.state.rules.id, totals(game)) for game in games] == LARGER_GAMES
    settings = settings_from(parse(fixture("settings-1-house.json")))
    assert (settings.rules, settings.house_rules) == ("maxi", (LARGER_GAMES[2][0],))

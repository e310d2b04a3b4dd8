import csv
import io
import json
from datetime import date

import pytest

from game.app import words
from game.app.backup import restore, write_backup
from game.app.daily import daily_game, streak
from game.app.game import Game, seated
from game.app.saves import write_game
from game.app.spreadsheet import history_csv
from game.app.stores import StorageError
from game.app.summary import summarise
from game.engine.errors import RefusedError
from tests.support import Tab, in_a_loop, new_game, played
from tools.messages import compiled_catalogues

DAY = date(2026, 3, 1)


async def tab_with(*games):
    tab = Tab()
    for game in games:
        tab.store.put("game:" + game.id, write_game(game))
    await tab.library.tidy("", tab.tables)
    return tab


async def ids(tab):
    return {game.id for game in (await tab.library.listing()).games}


async def backup_of(tab):
    return (await write_backup(tab.library)).encode()


@in_a_loop
async def test_finished_games_are_filed_with_their_mistakes_and_unplayed_ones_dropped():
    finished, begun = played(new_game()), new_game().roll()
    tab = await tab_with(finished, begun, new_game())
    assert tab.store.names("game:") == ["game:" + begun.id]
    assert await ids(tab) == {finished.id, begun.id}
    assert (await tab.library.game(finished.id)).mistakes[0] > 0
    await tab.library.delete(finished.id)
    assert (await ids(tab), tab.archive.entries) == ({begun.id}, {})


@in_a_loop
async def test_a_game_stays_on_the_shelf_if_the_archive_is_full():
    tab, game = Tab(), played(new_game())
    tab.archive.full = True
    tab.store.put("game:" + game.id, write_game(game))
    await tab.library.tidy("", tab.tables)
    assert await tab.library.game(game.id) == game


@in_a_loop
async def test_a_backup_without_the_archive_is_not_made_in_silence():
    async def refuse(_prefix):
        raise StorageError("storage-unavailable")

    tab = await tab_with(played(new_game()), new_game().roll())
    tab.archive.items = refuse
    assert len(json.loads(await backup_of(tab))["games"]) == 1
    assert set(tab.causes) == {"archive-unavailable"}


@in_a_loop
async def test_damaged_and_newer_entries_are_counted_and_kept_and_all_else_loads():
    games = [played(new_game(), luck=luck) for luck in range(3)]
    tab = await tab_with(*games)
    tab.archive.entries["summary:" + games[0].id] += "x"
    tab.archive.entries |= {"summary:" + games[1].id: "?", "game:" + games[1].id: "{"}
    tab.store.put("game:future", '{"version":2}')
    tab.store.put("settings", "[]")
    tab.shelf.settings()
    assert await ids(tab) == {games[0].id, games[2].id}
    assert ((await tab.library.listing()).unreadable, tab.causes) == (3, ["settings-unreadable"])
    elsewhere = Tab()
    await restore(elsewhere.library, await backup_of(tab))
    assert await ids(elsewhere) == await ids(tab)
    assert set((await elsewhere.archive.items("aside:")).values()) == {"{", '{"version":2}', "[]"}


@in_a_loop
async def test_restoring_merges_and_doing_it_twice_adds_nothing():
    shared, theirs, mine = (played(new_game(), luck=luck) for luck in range(3))
    begun = new_game().roll()
    source = await tab_with(shared, theirs, begun.roll())
    source.shelf.change_settings({"theme": "dark", "pace": "fast"})
    target = await tab_with(shared, mine, begun)
    target.shelf.change_settings({"theme": "light"})
    assert await restore(target.library, await backup_of(source)) == (2, 1)
    assert await ids(target) == {shared.id, theirs.id, mine.id, begun.id}
    assert (await target.library.game(begun.id)).state.rolls_left == 1
    assert target.shelf.settings().chosen() == {"theme": "light", "pace": "fast"}
    before = await backup_of(target)
    assert await restore(target.library, await backup_of(source)) == (0, 3)
    assert await backup_of(target) == before


@in_a_loop
async def test_two_courses_of_one_game_are_both_kept():
    begun = new_game().roll()
    source, target = await tab_with(begun.score("ones")), await tab_with(begun.score("twos"))
    for added in (1, 0):
        assert (await restore(target.library, await backup_of(source))).added == added
    assert sorted(game.mode for game in (await target.library.listing()).games) == [
        "play",
        "practice",
    ]


@in_a_loop
async def test_restoring_is_all_or_nothing():
    data = json.loads(await backup_of(await tab_with(played(new_game()), played(new_game()))))
    target = Tab()
    target.archive.full = True
    with pytest.raises(RefusedError, match="storage-full"):
        await restore(target.library, json.dumps(data).encode())
    target.archive.full = False
    data["games"][1]["events"] += " chance"
    with pytest.raises(RefusedError, match="'number': 2"):
        await restore(target.library, json.dumps(data).encode())
    assert target.archive.entries == target.store.entries == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@in_a_loop
async def test_a_backup_saved_again_by_an_editor_reads_the_same(encoding):
    game = played(Game.new(seated([("human", "Zoë")])))
    data = json.loads(await backup_of(await tab_with(game)))
    text = json.dumps(data, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    target = Tab()
    await restore(target.library, text.encode(encoding))
    assert (await target.library.game(game.id)).record == game.record


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "not-json"),
        (b"\xff\xd8\xff\xe0 a photo", "not-json"),
        (b"[" * 100_000, "not-json"),
        (b'{"version":1}', "not-a-backup"),
        (b'{"kind":"yahtzee-backup","version":2}', "newer-version"),
        (b" " * (20 * 2**20 + 1), "file-too-large"),
    ],
    ids=lambda value: value[:16],
)
@in_a_loop
async def test_a_file_that_is_no_backup_is_refused_with_the_cause(raw, cause):
    with pytest.raises(RefusedError, match=cause):
        await restore(Tab().library, raw)


@in_a_loop
async def test_the_daily_game_is_the_same_for_everyone_and_the_first_attempt_counts():
    tab = Tab()
    game, elsewhere = (
        await daily_game(tab.library, DAY, "A"),
        await daily_game(Tab().library, DAY, "B"),
    )
    assert game.roll().state.dice == elsewhere.roll().state.dice
    assert game.record.seed != (await daily_game(tab.library, date(2026, 3, 2), "")).record.seed
    tab.session.open(game)
    tab.session.act(played)
    await tab.settle()
    assert await daily_game(tab.library, DAY, "A") == tab.game
    assert tab.game.rival.events[0] == tab.game.record.events[0]
    tab.store.put("game:" + game.id, "{")
    assert ((await daily_game(tab.library, DAY, "A")).mode, tab.causes) == (
        "practice",
        ["save-unreadable"],
    )
    await tab.library.delete(game.id, game.day)
    assert (await daily_game(tab.library, DAY, "A")).mode == "practice"


@pytest.mark.parametrize(
    ("days", "length"),
    [
        (["02-27", "02-28", "03-01"], 3),
        (["02-27", "02-28"], 2),
        (["02-26", "02-27"], 0),
        (["02-26", "02-28", "03-01", "03-02"], 3),
    ],
)
def test_the_streak(days, length):
    summary = summarise(played(new_game()))
    assert streak([summary._replace(day=f"2026-{day}") for day in days], DAY) == length


def test_the_spreadsheet_keeps_names_as_text():
    names = ["=1+1", "@x", "007", 'Zoë, "Z"', "TRUE", "Mar 1"]
    game = played(Game.new(seated(("human", name) for name in names)))
    raw = history_csv([summarise(game)])
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert raw.startswith(b"\xef\xbb\xbf")
    assert [row["name"] for row in rows] == ["'=1+1", "'@x", "'007", 'Zoë, "Z"', "'TRUE", "'Mar 1"]
    assert [int(row["score"]) for row in rows] == [card.total for card in game.state.cards]
    assert (rows[0]["chance"], rows[0]["one-pair"]) == (str(game.state.cards[0].points[-1]), "")


def test_a_german_spreadsheet_gets_semicolons_and_decimal_commas():
    words.use("de", compiled_catalogues()["de"])
    try:
        raw = history_csv([summarise(played(new_game())._replace(mistakes=(12.5,)))])
    finally:
        words.use("en", None)
    assert b";12,50;" in raw

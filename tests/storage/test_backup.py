import json
from datetime import date

import pytest

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.engine.state import Entry
from game.formats import backups
from game.formats.saves import write_game
from game.model.game import Game
from game.model.origins import PadGame
from game.model.players import seated
from game.storage.backup import restore
from tests.support import EMPTY, FIXTURES, Tab, in_a_loop, new_game, played, position, tab_with

DAY = date(2026, 3, 1)


async def daily(tab, name=""):
    return await tab.store.attempt(Game.daily(DAY, Player(name=name)))


async def backup_of(*games):
    return await (await tab_with(*games)).backup()


@in_a_loop
async def test_restoring_merges_and_doing_it_twice_adds_nothing():
    shared, theirs, mine = (played(new_game(), luck=luck) for luck in range(3))
    begun = new_game().roll()
    source = await tab_with(shared, theirs, begun.roll())
    source.settings.change({"theme": "dark", "pace": "fast"})
    target = await tab_with(shared, mine, begun)
    target.settings.change({"theme": "light"})
    assert await target.restore(await source.backup()) == (2, 1)
    assert set(await target.listed()) == {shared.id, theirs.id, mine.id, begun.id}
    assert (await target.store.find(begun.id)).state.rolls_left == 1
    assert target.settings.read().chosen() == {"theme": "light", "pace": "fast"}
    before = await target.backup()
    assert await target.restore(await source.backup()) == (0, 3)
    assert await target.backup() == before


@in_a_loop
async def test_two_courses_of_one_game_are_both_kept_and_one_counts():
    begun = new_game().roll()
    target, theirs = await tab_with(played(begun.score("twos"))), begun.score("ones")
    for game, added in ((theirs, 1), (theirs, 0), (played(theirs), 1)):
        assert (await target.restore(await backup_of(game))).added == added
    games = (await target.listed()).values()
    assert sorted((game.ranked, game.id == begun.id) for game in games) == [(0, 0), (1, 1)]


@pytest.mark.parametrize("moves", [0, 1])
@in_a_loop
async def test_a_daily_game_just_opened_gives_way_to_the_finished_one_whatever_the_name(moves):
    old, new = Tab(), Tab()
    finished = await old.play(await daily(old, "Ann"))
    await new.play(await daily(new), lambda game: played(game, moves))
    await new.restore(await old.backup())
    await new.session.refresh()
    assert (new.game.record.events, new.game.ranked) == (finished.record.events, True)
    assert (new.game.mover.name, list(await new.listed())) == ("Ann", [finished.id])


@pytest.mark.parametrize("first_is_here", [True, False])
@pytest.mark.parametrize("moves", [9, 999])
@in_a_loop
async def test_the_first_attempt_at_a_daily_game_is_the_one_that_counts(first_is_here, moves):
    first = played(Game.daily(DAY)._replace(started=100), moves, luck=1)
    later = played(Game.daily(DAY)._replace(started=200), luck=2)
    here, there = (first, later) if first_is_here else (later, first)
    tab = await tab_with(here)
    await tab.restore(await backup_of(there))
    games = await tab.store.daily_games()
    assert sorted((game.started, game.ranked) for game in games) == [(100, True), (200, False)]
    assert (await daily(tab)).journal == first.journal


@pytest.mark.parametrize("order", [1, -1])
@in_a_loop
async def test_backups_from_before_and_after_a_correction_give_the_corrected_game(order):
    before = played(new_game(origin=PadGame()).enter(Entry("chance", points=29)))
    after, tab = before.correct(0, Entry("chance", points=9)), Tab()
    for game in (before, after)[::order]:
        await tab.restore(await backup_of(game))
    assert ((await tab.store.find(after.id)).journal, len(await tab.listed())) == (after.journal, 1)


@in_a_loop
async def test_a_restore_brings_a_deleted_game_back_and_the_attempt_after_it_stays_unranked():
    tab = Tab()
    first, backup = await tab.play(await daily(tab)), await tab.backup()
    await tab.store.delete(first.id)
    second = await tab.play(await daily(tab))
    await tab.restore(backup)
    ranked = {game.id: game.ranked for game in await tab.store.daily_games()}
    assert ranked == {first.id: True, second.id: False}


@in_a_loop
async def test_entries_that_were_unreadable_are_tried_again():
    data, game, tab = json.loads(await backup_of()), played(new_game()), Tab()
    data["unreadable"] = [write_game(game), '{"version":1,"theme":"dark"}', '{"version":99}']
    assert await tab.restore(json.dumps(data).encode()) == (1, 0)
    assert (list(await tab.listed()), tab.settings.read().theme) == ([game.id], "dark")
    assert (await tab.store.contents()).unreadable == ['{"version":99}']


@in_a_loop
async def test_a_backup_has_the_missed_drills():
    old, new, missed = Tab(), Tab(), position(f"{EMPTY}/23366/2")
    old.store.drills.note("stopping", missed, solved=False)
    for _twice in range(2):
        await new.restore(await old.backup())
    assert new.store.drills.of("stopping") == [missed]


@pytest.mark.parametrize("version", [2, 3])
@in_a_loop
async def test_an_id_that_is_no_persons_is_refused(version):
    data = json.loads((FIXTURES / f"backup-{version}.json").read_bytes())
    me = data["people"]["me"] if version == 2 else data["people"]["facts"]["device"]["me"][0]
    for part in ("people", "games", "races" if version == 2 else "cards"):
        spoilt = data | {part: json.loads(json.dumps(data[part]).replace(me, "guest:x"))}
        with pytest.raises(RefusedError, match="bad-person"):
            await Tab().restore(json.dumps(spoilt).encode())


@in_a_loop
async def test_brackets_in_a_name_are_no_nesting():
    games = [played(Game.new(seated([("human", '[[[[{{{{\\"[[[[')])), 1) for _ in range(9)]
    assert await Tab().restore(await backup_of(*games)) == (9, 0)


@in_a_loop
async def test_restoring_is_all_or_nothing():
    data = json.loads(await backup_of(played(new_game()), played(new_game())))
    target = Tab()
    before = await target.backup()
    data["people"]["facts"]["f" * 12] = {"name": ["Ann", 1]}
    target.database.full = True
    with pytest.raises(RefusedError, match="no-room"):
        await target.restore(json.dumps(data).encode())
    target.database.full = False
    data["games"][1]["events"] += " chance"
    with pytest.raises(RefusedError, match="'number': 2"):
        await target.restore(json.dumps(data).encode())
    assert await target.backup() == before


@in_a_loop
async def test_a_history_too_large_for_one_file_is_written_as_several_that_each_restore(
    monkeypatch,
):
    assert backups.MAX_BYTES / 2 > 23_000 * 1000
    monkeypatch.setattr(backups, "MAX_BYTES", 16_000)
    source, target = await tab_with(*(played(new_game(seed=str(n))) for n in range(60))), Tab()
    files = backups.write_backups(await source.store.contents(), source.settings.read(), [])
    shares = []
    for file in files:
        await restore(target.store, target.settings, file, shares.append)
    assert (len(files) > 1, set(await target.listed())) == (True, set(await source.listed()))
    assert 0 < min(shares) <= max(shares) <= 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@in_a_loop
async def test_a_backup_saved_again_by_an_editor_reads_the_same(encoding):
    game = played(Game.new(seated([("human", "Zoë")])))
    data = json.loads(await backup_of(game))
    text = json.dumps(data, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    target = Tab()
    await target.restore(text.encode(encoding))
    found = await target.store.find(game.id)
    assert (found.journal, found.mover.name) == (game.journal, "Zoë")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "file-empty"),
        (b"\xff\xd8\xff\xe0 a photo", "not-json"),
        (b"[" * 100_000, "too-deep"),
        (b'{"a":' * 5000 + b"1" + b"}" * 5000, "too-deep"),
        (b'["]]\\"]]\\\\",' * 5000, "too-deep"),
        (b'{"version":1}', "not-a-backup"),
        (b'{"kind":"yahtzee-backup","version":4}', "newer-version"),
    ],
    ids=lambda value: value[:16],
)
@in_a_loop
async def test_a_file_that_is_no_backup_is_refused_with_the_cause(raw, cause):
    with pytest.raises(RefusedError, match=cause):
        await Tab().restore(raw)


def test_a_file_over_the_limit_is_refused_by_its_size_alone():
    with pytest.raises(RefusedError, match="file-too-large"):
        backups.check_size(100 * 2**20 + 1)

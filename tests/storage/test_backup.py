import json
from datetime import date

import pytest

from game.engine.errors import RefusedError
from game.engine.record import Player
from game.engine.state import Entry
from game.formats import backups
from game.formats.links import challenge_game, read_code, write_code
from game.model.game import Game
from game.model.modes import PAD
from game.model.players import seated
from game.storage.backup import backup_files, restore
from tests.support import Tab, in_a_loop, new_game, played, tab_with

DAY = date(2026, 3, 1)
CHALLENGE = write_code(played(new_game(seed="a friend's")).record)


async def daily(tab, name=""):
    return await tab.store.attempt(Game.daily(DAY, Player(name=name)))


async def challenge(tab, name=""):
    return await tab.store.attempt(challenge_game(read_code(CHALLENGE), Player(name=name)))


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


@pytest.mark.parametrize("attempt", [daily, challenge])
@pytest.mark.parametrize("moves", [0, 1])
@in_a_loop
async def test_a_game_just_opened_gives_way_to_the_finished_one_whatever_the_name(attempt, moves):
    old, new = Tab(), Tab()
    finished = await old.play(await attempt(old, "Ann"))
    await new.play(await attempt(new), lambda game: played(game, moves))
    await new.restore(await old.backup())
    await new.session.refresh()
    assert (new.game.record, new.game.ranked) == (finished.record, True)
    assert await new.listed() == await old.listed()


@pytest.mark.parametrize("order", [1, -1])
@in_a_loop
async def test_backups_from_before_and_after_a_correction_give_the_corrected_game(order):
    before = played(new_game(mode=PAD).enter(Entry("chance", points=29)))
    after, tab = before.correct(0, Entry("chance", points=9)), Tab()
    for game in (before, after)[::order]:
        await tab.restore(await backup_of(game))
    assert (await tab.store.find(after.id), len(await tab.listed())) == (after, 1)


@pytest.mark.parametrize("attempt", [daily, challenge])
@pytest.mark.parametrize("moves", [0, 10])
@in_a_loop
async def test_deleting_a_game_and_restoring_less_of_it_earns_no_ranked_attempt(attempt, moves):
    tab = Tab()
    await tab.play(await attempt(tab), lambda game: played(game, moves))
    earlier, finished = await tab.backup(), await tab.play(tab.game)
    later = await tab.backup()
    await tab.store.delete(finished.id)
    await tab.restore(earlier)
    assert not (await attempt(tab)).ranked
    assert not any(game.ranked or game.day for game in (await tab.listed()).values())
    await tab.restore(later)
    assert await attempt(tab) == finished


@in_a_loop
async def test_a_challenge_stops_counting_when_a_restore_shows_that_it_was_ones_own():
    own, tab = played(new_game(seed="a friend's")), Tab()
    answer = await tab.play(await challenge(tab))
    await tab.restore(await backup_of(own))
    ranked = {game.id: game.ranked for game in (await tab.listed()).values()}
    assert (answer.ranked, ranked) == (True, {own.id: True, answer.id: False})


@in_a_loop
async def test_restoring_is_all_or_nothing():
    data = json.loads(await backup_of(played(new_game()), played(new_game())))
    target = Tab()
    target.database.full = True
    with pytest.raises(RefusedError, match="no-room"):
        await target.restore(json.dumps(data).encode())
    target.database.full = False
    data["games"][1]["events"] += " chance"
    with pytest.raises(RefusedError, match="'number': 2"):
        await target.restore(json.dumps(data).encode())
    assert target.database.entries == target.local.entries == {}


@in_a_loop
async def test_a_history_too_large_for_one_file_is_written_as_several_that_each_restore(
    monkeypatch,
):
    assert backups.MAX_BYTES / 2 > 23_000 * 1000
    monkeypatch.setattr(backups, "MAX_BYTES", 16_000)
    source, target = await tab_with(*(played(new_game(seed=str(n))) for n in range(60))), Tab()
    files, shares = backup_files(await source.store.contents(), source.settings), []
    for file in files:
        await restore(target.store, target.settings, file, shares.append)
    assert (len(files) > 1, await target.listed()) == (True, await source.listed())
    assert 0 < min(shares) <= max(shares) <= 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@in_a_loop
async def test_a_backup_saved_again_by_an_editor_reads_the_same(encoding):
    game = played(Game.new(seated([("human", "Zoë")])))
    data = json.loads(await backup_of(game))
    text = json.dumps(data, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    target = Tab()
    await target.restore(text.encode(encoding))
    assert await target.store.find(game.id) == game


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "file-empty"),
        (b"\xff\xd8\xff\xe0 a photo", "not-json"),
        (b"[" * 100_000, "not-json"),
        (b'{"version":1}', "not-a-backup"),
        (b'{"kind":"yahtzee-backup","version":3}', "newer-version"),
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

"""A player is a person on this device, not a spelling."""

import json
import re

import pytest

from game.formats.saves import write_game
from game.model.game import Game
from game.model.players import seated
from tests.support import in_a_loop, played
from tests.ui.player import visit


def old_backup(*tables, own_name=""):
    """As the first release wrote it: names, and no people."""
    games = [
        write_game(played(Game.new(seated(("human", name) for name in names), seed=str(n)), luck=n))
        for n, names in enumerate(tables)
    ]
    settings = {"version": 1, "players": [{"kind": "human", "name": own_name}]}
    games = [json.loads(game) | {"version": 1} for game in games]
    return json.dumps(
        {"kind": "yahtzee-backup", "version": 1, "settings": settings, "games": games}
    ).encode()


async def people(player):
    await player.open("People")
    return [name.text for name in player.all(".ways b")]


async def open_person(player, name):
    await player.open("People")
    await player.tap(next(b for b in player.all(".ways b") if b.text == name))


async def group(player, *names):
    await player.open("New game")
    await player.press("Pass and play")
    for number, name in enumerate(names, 1):
        await player.type(f"Name of Player {number}", name)
    await player.press("Start game")


def tints(player):
    return [use["href"][3:] for use in player.all(".chip .face use:first-child")]


@in_a_loop
async def test_old_games_as_you_and_under_any_spelling_are_one_persons():
    player = await visit()
    await player.restore(old_backup([""], ["ann"], ["Ann"], ["ANN", "bo"], ["Bo"], own_name="Ann"))
    assert await people(player) == ["Ann", "Bo"]
    await player.open("Scores")
    assert (player.value("Figures for"), player.text(".tiles dd").split()[0]) == ("Ann", "4")


@in_a_loop
async def test_a_new_name_holds_in_mid_game_in_history_and_in_other_tabs():
    player = await visit()
    await group(player, "Ann", "Bo")
    await player.play(1)
    other = await visit(beside=player)
    await open_person(player, "Bo")
    await player.type("Name", "Bosse")
    await player.close()
    await other.notice_other_tabs()
    assert player.text(".who") == other.text(".who") == "Ann Bosse"
    await player.open("History")
    assert ("Bosse 0" in player.text(), len(player.all("[data-game]")), other.alerts) == (
        True,
        1,
        "",
    )


@in_a_loop
async def test_a_guest_can_be_named_in_mid_game():
    player = await visit("?pace=instant&players=human,human")
    await player.play(1)
    await player.open("People")
    await player.press("Who is playing this game")
    await player.type("Name of Player 2", "Cy")
    await player.press("Done")
    assert ((await player.reloaded()).text(".who"), player.filled) == ("Player 1 Cy", 1)


@in_a_loop
async def test_people_are_picked_with_a_tap_and_a_typed_name_finds_its_person():
    player = await visit()
    await group(player, "Ann", "Bo")
    await player.open("Score pad")
    await player.press("Bo")
    await player.type("Name of Player 2", "ann")
    await player.press("Start game")
    assert (player.text(".who"), await people(player)) == ("Bo Ann", ["Ann", "Bo"])


@in_a_loop
async def test_two_in_one_game_never_look_the_same():
    player = await visit()
    await group(player, "Sam", "sam")
    await open_person(player, "sam (2)")
    await player.press("Chick")
    assert "Sam has this face too." in player.text("#dialog-body")
    await player.close()
    assert (player.text(".who"), len(set(tints(player)))) == ("Sam sam (2)", 2)


@in_a_loop
async def test_merging_joins_head_to_head_records_and_can_be_undone():
    player = await visit()
    await player.restore(old_backup(["Ann", "Bo"], ["Bosse", "Ann"], ["Ann", "Bosse"]))

    async def record():
        await open_person(player, "Ann")
        rows = player.all(".figures tbody tr")
        return {row.th.text: sum(int(cell.text) for cell in row("td")) for row in rows}

    assert await record() == {"Bo": 1, "Bosse": 2}
    await open_person(player, "Bo")
    await player.choose("Same person", "Bosse")
    await player.press("Merge")
    assert player.button("Merge").has_attr("aria-disabled")  # A second tap merges nobody else.
    assert await record() == {"Bo": 3}
    await open_person(player, "Bo")
    await player.press("Separate: Bosse")
    assert await record() == {"Bo": 1, "Bosse": 2}


@in_a_loop
async def test_me_plays_the_daily_game_and_a_backup_brings_everyone_along():
    player = await visit()
    await player.restore(old_backup([""], ["Ann", "Bo"]))
    await open_person(player, "Bo")
    await player.press("This is me")
    await player.type("Name", "Bosse")
    await player.press("Alien")
    elsewhere = await visit()
    await elsewhere.restore(await player.back_up())
    assert await people(elsewhere) == ["Bosse", "Ann"]
    await elsewhere.follow("#daily")
    assert (elsewhere.text(".who"), tints(elsewhere)) == ("Bosse", ["7"])


@pytest.mark.parametrize("in_both_stores", [False, True])
@in_a_loop
async def test_a_damaged_list_of_people_is_kept_aside_and_found_again(in_both_stores):
    player, damaged = await visit(), '{"version":2,"facts":{'
    await group(player, "Ann", "Bo")
    await player.play(1)
    player.local.entries["roster"] = damaged
    if in_both_stores:
        player.database.entries["roster"] = damaged
    player = await player.reloaded()
    assert "list of people could not be read" in player.alerts
    assert (player.text(".who"), damaged in player.local.entries.values()) == ("Ann Bo", True)


@pytest.mark.parametrize("on_disk", ["nothing", "the old roster"])
@in_a_loop
async def test_a_new_name_a_merge_and_me_outlast_a_killed_browser(on_disk):
    player = await visit()
    await player.restore(old_backup(["Ann", "Bo"], ["Bosse", "Cy"], own_name="Ann"))
    if on_disk != "nothing":
        player.local.reach_disk()
    await open_person(player, "Bo")
    await player.choose("Same person", "Bosse")
    await player.press("Merge")
    await player.type("Name", "Bo Ek")
    await player.press("This is me", pause=0.1)
    player.local.crash()
    player = await visit("#daily", beside=player)
    assert (player.text(".who"), await people(player)) == ("Bo Ek", ["Bo Ek", "Ann", "Cy"])


@in_a_loop
async def test_i_am_still_me_after_a_merge_into_someone_else_is_undone():
    player = await visit()
    await player.restore(old_backup(["Ann", "Bo"], own_name="Ann"))
    await open_person(player, "Bo")
    await player.choose("Same person", "Ann")
    await player.press("Merge")
    await player.press("Separate: Ann")
    await player.follow("#daily")
    assert player.text(".who") == "Ann"


@in_a_loop
async def test_a_merge_in_one_tab_and_a_new_name_in_another_that_has_not_seen_it_both_hold():
    first = await visit()
    await first.restore(old_backup(["Ann", "Bo"], ["Bosse", "Cy"], own_name="Ann"))
    second, unseen = await visit(beside=first), first.local.entries["roster"]
    await open_person(second, "Cy")
    await open_person(first, "Bo")
    await first.choose("Same person", "Bosse")
    await first.press("Merge")
    first.local.entries["roster"] = unseen
    await second.type("Name", "Cyrus")
    await second.press("Done")
    assert await people(first) == await people(second) == ["Ann", "Bo", "Cyrus"]


@pytest.mark.parametrize(
    ("choice", "names"),
    [("Same person", ["Mia Müller"]), ("Two people", ["Mia Müller", "Mia Müller (2)"])],
)
@in_a_loop
async def test_a_restore_asks_whether_two_with_one_name_are_one(choice, names):
    old, new = await visit(), await visit()
    await group(old, "Ann", "Mia")
    await old.play(1)
    await open_person(old, "Mia")
    await old.type("Name", "Mia Müller")
    await group(new, "Bo", "Mia Müller")
    backup = await old.back_up()
    await new.restore(backup)
    assert "Two people here are called Mia Müller" in new.text(".aside")
    await new.press(choice)
    await new.restore(backup)
    assert (new.all(".aside"), [name for name in await people(new) if "Mia" in name]) == ([], names)


@pytest.mark.parametrize(("choice", "games"), [("It is mine", "2"), ("Someone else's", "1")])
@in_a_loop
async def test_a_restore_asks_whose_the_games_without_a_name_are(choice, games):
    old, new = await visit(), await visit()
    for player in (old, new):
        await player.play()
    await new.restore(await old.back_up())
    await new.press(choice)
    await new.open("Scores")
    assert new.text(".tiles dd").split()[0] == games


async def at_the_seats():
    player = await visit()
    await group(player, "Ann", "Bo")
    await player.play(1)
    await player.open("People")
    await player.press("Who is playing this game")
    return player


@pytest.mark.parametrize(("way_out", "names"), [("Done", "Bo Ann"), ("Close", "Ann Bo")])
@in_a_loop
async def test_two_seated_people_change_seats_and_only_done_applies_that(way_out, names):
    player = await at_the_seats()
    for name in ("Ann", "Bo", way_out):
        await player.press(name)
    assert (await player.reloaded()).text(".who") == names


@in_a_loop
async def test_a_seat_can_be_given_to_someone_new():
    player = await at_the_seats()
    await player.press("Bo")
    await player.press("Someone else")
    await player.type("Name of Player 2", "Cy")
    await player.press("Done")
    assert (player.text(".who"), player.filled) == ("Ann Cy", 1)


@in_a_loop
async def test_a_finished_game_in_history_can_be_given_to_someone_else():
    player = await visit()
    await player.restore(old_backup(["Ann"], ["Ann", "Bo"], own_name="Ann"))
    await player.open("History")
    await player.press(r"Change who played Ann\s\d+")
    await player.press("Bo")
    await player.press("Done")
    again = await visit(beside=player)
    await again.open("History")
    rows = [re.sub(r"\s\d+", "", row.text) for row in again.all("li b")]
    assert sorted(rows) == ["Ann · Bo", "Bo"]


@in_a_loop
async def test_an_apostrophe_is_the_same_from_any_keyboard():
    player = await visit()
    await group(player, "Ann", "D\u2019Arcy")
    await player.open("Score pad")
    await player.type("Name of Player 1", "D'Arcy")
    await player.press("Start game")
    assert await people(player) == ["D\u2019Arcy", "Ann"]

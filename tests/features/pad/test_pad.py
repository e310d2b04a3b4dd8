import time

import pytest

from tests.support import in_a_loop, played
from tests.ui.player import visit


async def pad(rules="Yahtzee", names=("", ""), beside=None):
    player = await visit(beside=beside)
    await player.open("Score pad")
    for number, name in enumerate(names, 1):
        if number > 2:
            await player.press("Add a player")
        await player.type(f"Name of Player {number}", name)
    await player.choose(rules)
    await player.press("Start game")
    return player


async def fill_in(player):
    player.ctx.session.amend(played)
    await player.wait()
    return [player.total(seat) for seat in range(len(player.all(".chip")))]


async def keys(player, faces):
    for face in faces:
        await player.key(face)


@in_a_loop
async def test_a_box_offers_only_the_points_that_dice_can_make_and_says_what_they_mean():
    player = await pad("Yatzy")
    for box, choices in {
        "fours": "one 4: 4|two 4s: 8|three 4s: 12|four 4s: 16|five 4s: 20|Cross out",
        "one-pair": "two 1s: 2|two 2s: 4|two 3s: 6|two 4s: 8|two 5s: 10|two 6s: 12|Cross out",
        "two-pairs": "6|8|10|12|14|16|18|20|22|Cross out",
        "yatzy": "Yatzy: 50|Cross out",
    }.items():
        await player.score(box)
        assert "|".join(button.text for button in player.all(".points button")) == choices
        await player.close()


@in_a_loop
async def test_dice_tapped_in_outlast_a_reload_and_can_be_taken_away():
    player = await pad()
    await keys(player, "2346")
    player = await player.reloaded()
    await player.tap('[data-die="3"]')
    await keys(player, "556")
    assert (player.offers["small-straight"], player.offers["chance"]) == (30, 19)


@in_a_loop
async def test_the_hint_advises_for_the_rolls_that_are_left():
    player = await pad()
    await keys(player, "23455")
    await player.tap("#hint")
    await player.press("Show the hint")
    assert player.one("[data-move]")["data-move"] == "keep:2345"
    await player.press("2 rolls left")
    await player.press("1 roll left")
    assert player.one("[data-move]")["data-move"] == "score:small-straight"


@in_a_loop
async def test_a_correction_carries_through_to_a_later_bonus_and_can_be_undone():
    player = await pad()
    await player.write("yahtzee", 0, 0)
    await player.write("ones", 1, 3)
    await keys(player, "44444")
    assert player.offers == {"fours": 20}
    await player.score("fours")
    await player.write("yahtzee", 0, 50)
    assert (player.total(), player.total(kind="yahtzee-bonus")) == (170, 100)
    await player.tap("#undo")
    assert player.total() == 20


@in_a_loop
async def test_a_correction_is_refused_if_another_tab_has_changed_the_card():
    player = await pad()
    await player.write("chance", 0, 20)
    await player.write("chance", 1, 21)
    other = await visit(beside=player)
    await player.score("chance", 1)
    await other.tap("#undo")
    await other.tap("#undo")
    await other.write("sixes", 0, 6)
    await other.write("ones", 1, 2)
    await player.press("30 .*")
    assert player.alerts == "The card was changed in another tab, so that score was not written."
    assert (player.total(0), player.total(1)) == (6, 2)


@in_a_loop
async def test_a_score_goes_to_anyone_with_points_or_with_dice():
    player = await pad(names=("Ann", "Bo", "Cy"))
    await player.write("fours", 2, 12)
    assert player.text("#status") == "Cy scored 12 in Fours. Ann's turn."
    await keys(player, "66612")
    await player.score("sixes", 1)
    assert (player.hook("turn"), player.filled) == ("1", 1)
    await player.score("sixes", 1)
    assert ([player.total(seat) for seat in range(3)], player.hook("turn")) == ([0, 18, 12], "0")
    assert (player.all("#card .far"), (await player.reloaded()).board) == ([], player.board)


@in_a_loop
async def test_seats_can_be_changed_and_a_latecomer_added_in_mid_game():
    player = await pad(names=("Ann", "Bo", ""))
    await player.write("fours", 0, 12)
    await player.write("fours", 1, 8)
    await player.tap("#seats")
    assert player.button("Remove Bo").has_attr("aria-disabled")
    await player.press("Move Bo up")
    await player.press("Remove Player 3")
    await player.press("Add a player")
    await player.type("Name of Player 3", "Di")
    await player.press("Done")
    player = await player.reloaded()
    assert player.text(".who") == "Bo Ann Di"
    assert ([player.total(seat) for seat in range(3)], player.hook("turn")) == ([8, 12, 0], "2")
    await player.open("History")
    assert len(player.all("[data-game]")) == 1


@in_a_loop
async def test_a_correction_marks_what_stands_and_shows_what_each_choice_would_do():
    player = await pad(names=("Ann", "Bo"))
    for box, points in (("sixes", 24), ("fives", 25), ("fours", 8)):
        await player.write(box, 0, points)
    await player.score("fours")
    assert player.text(".points [aria-pressed=true]") == "two 4s: 8 now"
    await player.press("four 4s: 16 total 100")
    assert player.text("#status").startswith("Corrected: Ann has 100, not 57.")
    await player.score("fours")
    await player.press("Erase this entry")
    assert (player.total(), player.filled) == (49, 2)


@in_a_loop
async def test_a_refused_correction_says_what_to_change_first_and_stays_open():
    player = await pad()
    await player.write("yahtzee", 0, 50)
    await player.write("fours", 0, 8)
    await player.score("large-straight")
    await player.press("five 4s: 40 [+] 100")
    await player.score("fours")
    await player.press("Erase this entry")
    assert "Large Straight, which came later" in player.alerts
    assert (player.dialog, player.total()) == ("entry", 198)


@in_a_loop
async def test_an_evenings_games_add_up_and_are_printed_with_the_date_and_whole_names(monkeypatch):
    clock = [1_798_800_000]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    player = await pad(names=("Maximiliane Wolfgang", "Bo"))
    first = await fill_in(player)
    clock[0] += 3600
    await player.press("Rematch")
    await player.write("fours", 1, 12)
    assert player.text(".evening td") == f"{first[0]} {first[1] + 12}"
    second = await fill_in(player)
    both = f"All games {first[0] + second[0]} {first[1] + second[1]}"
    assert player.text(".evening-table").endswith(both)
    player.events.printing()
    assert player.text("#print").startswith("Yahtzee day 20819 Yahtzee Maximiliane Wolfgang Bo")
    clock[0] += 5 * 3600
    await player.press("Rematch")
    assert player.all("[data-total=evening]") == []


@in_a_loop
async def test_a_pads_rules_are_its_own():
    player = await pad("Yatzy")
    for dialog, rules in (("New game", "official"), ("Score pad", "yatzy")):
        await player.open(dialog)
        assert player.one("[name=game][checked]")["value"] == rules


@in_a_loop
async def test_the_screen_stays_awake_only_while_people_play_round_a_table():
    assert not (await visit()).device.awake
    assert (await visit("?players=human,easy,human")).device.awake
    player = await pad(names=("Ann",))
    assert player.device.awake
    await fill_in(player)
    assert not player.device.awake


@in_a_loop
async def test_two_who_sat_at_one_table_keep_their_own_scores_even_if_merged():
    player = await pad(names=("Ann", "Bo"))
    first = await fill_in(player)
    await player.press("Rematch")
    await player.open("People")
    await player.press("Ann .*")
    await player.choose("Same person", "Bo")
    assert "They have played each other." in player.text("#dialog-body details")
    await player.press("Merge")
    player = await player.reloaded()
    assert [int(cell.text) for cell in player.all(".evening td")] == first
    assert player.text(".who") == "Ann Bo"


@in_a_loop
async def test_dice_stay_with_their_player_when_the_seats_change():
    player = await pad(names=("Ann", "Bo", "Cy"))
    await keys(player, "66612")
    await player.score("sixes", 2)
    await player.tap("#seats")
    await player.press("Move Cy up")
    await player.press("Done")
    assert (player.text(".chip.mover .who"), player.hook("turn")) == ("Cy", "1")


@pytest.mark.parametrize("in_its_box", [0, 50])
@in_a_loop
async def test_five_alike_is_offered_once_after_the_yahtzee_box_is_filled(in_its_box):
    player = await visit()
    await player.start_pad()
    await player.write("yahtzee", 0, in_its_box)
    await player.score("ones")
    assert player.text(".points").count("five 1s") == 1

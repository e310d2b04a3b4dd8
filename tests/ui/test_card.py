"""What the scorecard and the status line tell."""

import re

import pytest

from game.engine.dice import all_rolls
from game.engine.rule_sets import RULES
from game.ui.text.boxes import example, working
from tests.support import EMPTY, in_a_loop
from tests.ui.player import visit


def explained(player):
    for dice in player.all("#notices [role=img]"):
        dice.string = f"[{dice['aria-label']}]"
    return player.text("#notices")


@pytest.mark.parametrize(
    ("upper", "row", "total", "way"),
    [
        ("-,8,-,-,-,-", "8 / 63", 8, "Earn it with 1× [1] 3× [3]"),
        ("1,4,9,12,-,-", "26 / 63", 26, "Earn it with 4× [5] 3× [6]"),
        ("0,0,3,12,15,-", "30 / 63", 30, "The bonus is out of reach."),
        ("-,10,15,20,-,18", "63 / 63 +35", 98, "Bonus won!"),
    ],
)
@in_a_loop
async def test_the_bonus_row_counts_to_63_and_says_what_would_win_it(upper, row, total, way):
    player = await visit(f"?pace=instant#position={upper},-,-,25,-,-,-,-/12345/0")
    assert (player.text(".bonus td"), player.text(".section-total td")) == (row, f"{total} 25")
    await player.press("Bonus.*")
    assert way in explained(player)


@pytest.mark.parametrize(
    ("rules", "captions"),
    [
        (
            "official",
            "add all dice|add all dice|25 points|30 points|40 points|50 points|add all dice",
        ),
        (
            "yatzy",
            "add those dice|" * 4 + "15 points|20 points|add all dice|add all dice|50 points",
        ),
    ],
)
@in_a_loop
async def test_each_lower_box_says_what_it_pays(rules, captions):
    player = await visit(f"?rules={rules}")
    assert [each.text for each in player.all("#lower .box-name small")] == captions.split("|")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_sum_that_is_shown_is_the_boxs_score(rules):
    for box in rules.boxes:
        assert box.points(example(rules, box)) > 0
        for dice in filter(box.points, all_rolls(rules.dice)):
            parts, _is, total = working(box, dice, box.points(dice)).rpartition(" = ")
            assert int(total.split()[0]) == box.points(dice)
            if parts:
                assert sum(map(int, parts.split(" + "))) == box.points(dice)
            else:
                assert box.fixed or dice.count(box.face) == 1


@in_a_loop
async def test_a_tap_on_a_boxs_name_explains_it_and_scores_nothing():
    player = await visit(f"?pace=instant#position={EMPTY}/14144/1")
    await player.press("Full House 25 points")
    assert explained(player) == (
        "Full House · Three dice of one number, and two of another. "
        "For example: [3 3 3 5 5] 25 points"
    )
    await player.key("Escape")
    assert (player.text("#notices"), player.filled) == ("", 0)
    await player.score("fours")
    await player.press("Fours add the 4s")
    assert explained(player).endswith("Scored with: [1 1 4 4 4] 4 + 4 + 4 = 12 points")
    await player.tap("#roll")
    assert player.text("#notices") == ""


@pytest.mark.parametrize(
    ("position", "hand"),
    [
        (f"{EMPTY}/33355", "Full House! "),
        ("-,-,-,-,-,-,-,-,25,-,-,-,-/33355", "Three of a Kind! "),
        ("-,-,-,-,-,-,20,-,25,-,-,-,-/33355", ""),
        (f"{EMPTY}/54326", "Large Straight! "),
        (f"{EMPTY}/11246", ""),
    ],
)
@in_a_loop
async def test_a_hand_is_named_if_it_can_be_scored(position, hand):
    player = await visit(f"?hints=off#position={position}/0")
    assert player.text("#status") == f"{hand}Pick a box to score."


@in_a_loop
async def test_the_status_says_so_when_only_a_zero_is_left():
    player = await visit("?hints=off#position=3,6,9,12,15,18,20,20,25,30,-,-,20/11246/0")
    assert player.text("#status") == "Nothing fits. Pick a box to take a 0."


@in_a_loop
async def test_another_players_column_stands_beside_the_movers():
    player = await visit("?pace=instant&players=human,human,human,human")
    await player.tap("#roll")
    for seats in (["0", "2"], ["0"]):
        await player.tap(player.all(".chip")[2])
        assert [c["data-seat"] for c in player.all(".seat:not(.far) [data-box=ones]")] == seats


@in_a_loop
async def test_three_keys_read_the_dice_the_open_boxes_and_the_totals():
    card = "3,6,9,12,-,18,20,20,25,-,40,0,-"
    player = await visit(f"?pace=instant&hints=off#position={card}/51234/1")
    await player.key("1")
    for key in "dbt":
        await player.key(key)
    assert player.page.said[-3:] == [
        "Rolled 5 1 2 3 4. Holding 5. 1 roll left.",
        "Open boxes: Small Straight 30, Chance 15, Fives 5.",
        "You 153. Bonus: 48 of 63.",
    ]


@pytest.mark.parametrize(
    ("address", "title"), [("?rules=yatzy", "Yatzy"), ("#daily", "Daily game · Yahtzee")]
)
@in_a_loop
async def test_the_tabs_title_says_what_is_played(address, title):
    assert (await visit(address)).text("title") == title


@in_a_loop
async def test_names_are_not_for_translating_and_a_long_one_is_not_cut_in_silence():
    player = await visit()
    await player.open("New game")
    await player.type("Your name", "Rose Violet Daisy Lily")
    assert "becomes “Rose Violet Daisy Li”" in player.text(".too-long")
    await player.type("Your name", "Rose")
    assert player.all(".too-long") == []
    await player.press("Start game")
    await player.play()
    for name in player.all("[translate=no]"):
        name.string = ""
    assert not re.search("Rose|Gizmo", player.text("#top, thead .name, .verdict h2, .totals"))


@in_a_loop
async def test_the_hundred_shows_in_each_offer_and_in_the_line_about_a_zero():
    player = await visit(
        "?pace=instant#position=-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0&rules=free-joker"
    )
    assert player.text("#status") == "Extra Yahtzee: +100! It may go in any open box."
    assert [tag.text for tag in player.all("[data-status=offered] small")] == ["+100"] * 12
    await player.score("ones")
    assert player.text("#status").startswith("You earned 100 for the extra Yahtzee, and put 0 in")


@in_a_loop
async def test_the_mover_is_named_all_through_a_turn():
    player = await visit(f"#position={EMPTY}/12334/2&vs={EMPTY}")
    for target, pause in (("#roll", 0.4), ("#status", 1), ("#roll", 1)):
        await player.tap(target, pause=pause)
        assert player.text("#status").startswith("Player 1")

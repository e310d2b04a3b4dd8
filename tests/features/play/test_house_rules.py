"""A family's own rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import MalformedError
from game.engine.rule_sets import OFFICIAL
from game.formats.links import write_code
from game.model.house_rules import rules_by_id
from game.ui.text.refusals import explain
from game.ui.text.rule_sets import rules_blurb
from tests.support import in_a_loop
from tests.ui.player import visit

GRANS = {"Bonus": "50", "Rolls in a turn": " 4 ", "Full House": "20"}


async def with_house_rules(screen="Score pad", name="Gran <b>", changes=GRANS):
    player = await visit()
    await player.open(screen)
    await player.press("New house rules")
    await player.type("Name of these rules", name)
    for field, text in changes.items():
        await player.type(field, text)
    await player.press("Use these rules")
    return player


@in_a_loop
async def test_a_game_among_people_follows_them_and_has_no_coach():
    player = await with_house_rules("New game")
    assert "Gran <b> Yahtzee · Bonus: 50 · Rolls in a turn: 4 · Full House: 20" in player.text()
    assert ("for people only" in player.alerts, player.all("#start")) == (True, [])
    player.ctx.preferences.change({"coach": 1, "feedback": True, "meter": True})
    await player.tap(".sheet-foot button")
    await player.press("Start game")
    assert player.text("#status").startswith("House rules “Gran <b>”: no coach or computer.")
    assert player.text("#rolls-left") == "4 rolls left"
    assert "Full House 20 points" in player.text("#lower")
    await player.open("How to play")
    assert player.text("#dialog ul") == "3 of each number is enough for the bonus."
    await player.close()
    await player.play()
    assert (player.all("#hint:not([hidden]), #review:not([hidden])"), player.alerts) == ([], "")
    await player.open("Scores")
    assert (player.value("Rules"), "High scores" in player.text()) == ("Gran <b>", True)
    await player.choose("Rules", "Yahtzee")
    assert "High scores" not in player.text()


@in_a_loop
async def test_a_replay_link_shows_the_card_and_promises_no_review():
    player = await with_house_rules("New game")
    await player.tap(".sheet-foot button")
    await player.press("Start game")
    await player.play()
    await player.press("Share")
    assert "review" not in player.text()
    friend = await visit("?pace=instant#replay=" + write_code(player.ctx.session.game.record))
    assert (friend.dialog, friend.alerts, friend.total()) == (None, "", player.total())


@in_a_loop
async def test_a_later_change_leaves_earlier_games_as_they_were_here_and_in_a_backup():
    player = await with_house_rules()
    await player.press("Start game")
    await player.write("full-house", 0, 20)
    first = player.ctx.session.game
    await player.open("Score pad")
    await player.press("Change these rules")
    await player.type("Full House", "33")
    await player.press("Use these rules")
    await player.press("Start game")
    await player.write("full-house", 0, 33)
    other = await visit()
    await other.restore(await player.back_up())
    assert (await other.ctx.games.find(first.id)).state == first.state
    await other.open("Score pad")
    assert other.text(".variants").count("Full House") == 1
    await other.press("Change these rules")
    await other.press("Delete these rules")
    assert len(other.ctx.preferences.settings.house_rules) == 1
    await other.press("Delete")
    assert (await other.reloaded()).ctx.preferences.settings.house_rules == ()
    assert (await other.ctx.games.find(first.id)).state.cards[0].total == 20


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        (" ", {}, "Give these rules a name."),
        ("maxi yatzy", {}, "Other rules already have this name."),
        ("A", {"Rolls in a turn": "0"}, "a whole number from 1 to 6."),
        ("A", {"Points needed for the bonus": "106"}, "a whole number from 1 to 105."),
        ("A", {"Bonus": "3.5"}, "a whole number from 0 to 200."),
        ("A", {"Yahtzee": ""}, "a whole number from 1 to 200."),
        ("A", {"Yahtzee bonus": "9" * 5000}, "a whole number from 0 to 200."),
    ],
)
@in_a_loop
async def test_a_value_that_makes_no_sense_is_named_and_nothing_is_kept(name, changes, message):
    player = await with_house_rules(name=name, changes=changes)
    assert player.alerts.endswith(message)
    assert len(player.all("[aria-invalid=true]")) == 1
    assert player.ctx.preferences.settings.house_rules == ()


@in_a_loop
async def test_lessons_and_the_analysis_board_fall_back_on_the_rules_that_were_changed():
    player = await with_house_rules()
    await player.press("Start game")
    await player.open("How to play")
    assert "Learn as you play" not in player.text()
    await player.open("Analysis board")
    assert player.value("Rules") == "Yahtzee"
    await player.follow("#learn")
    assert (player.ctx.session.game.state.rules, player.alerts) == (OFFICIAL, "")


@in_a_loop
async def test_the_pad_takes_eight_people_and_gives_each_a_chance_of_winning():
    player = await visit("#screen=pad")
    for _more in range(7):
        await player.press("Add a player")
    await player.press("Start game")
    player.ctx.preferences.change({"meter": True})
    await player.write("yahtzee", 7, 50)
    player = await player.reloaded()
    chances = player.ctx.router.scene.board().chances
    assert (len(chances), max(chances), sum(chances)) == (8, chances[7], pytest.approx(1))


@given(st.from_regex(r"house/(official|maxi|x|)/([0-9]{0,4}\.?){0,9}/.{0,130}", fullmatch=True))
def test_any_id_gives_rules_or_a_refusal(text):
    try:
        rules = rules_by_id(text)
    except MalformedError as refusal:
        message = explain(refusal)
    else:
        message = rules_blurb(rules.id) + "."
    assert message.endswith(".")


@in_a_loop
async def test_new_game_opens_on_its_own_form_and_half_written_rules_wait_behind_their_button():
    player = await visit("#screen=new-game")
    await player.press("New house rules")
    await player.type("Bonus", "40")
    await player.open("New game")
    assert player.text("#dialog-title") == "New game"
    await player.press("New house rules")
    assert player.value("Bonus") == "40"


@in_a_loop
async def test_a_friend_is_told_of_them_in_the_message_and_on_the_board():
    player = await with_house_rules("New game", name="Oma")
    await player.press("Play a friend")
    message = player.one("textarea").text
    assert message.startswith("Play Yahtzee (house rules: Oma) with me!")
    friend = await visit("?pace=instant#" + message.partition("#")[2])
    assert (friend.text("#mode"), friend.text("#rolls-left")) == ("House rules", "4 rolls left")

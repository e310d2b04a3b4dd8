"""Racing a friend far away, as the two of them see it."""

import re

from game.formats.address import read_fragment
from game.formats.letters import read_letter
from tests.support import FIXTURES, in_a_loop
from tests.ui.player import visit


async def opened(link, beside=None):
    return await visit("?pace=instant#" + link.partition("#")[2], beside)


async def challenger(name="Ann"):
    player = await visit()
    await player.open("New game")
    await player.press("Play a friend")
    await player.type("Your name", name)
    await player.press("Start game")
    await player.play()
    await player.press("Send to a friend")
    return player, player.device.clipboard


async def send(player, button, name=""):
    await player.press(button)
    if name:
        await player.type("Your name", name)
        await player.press("Copy")
    await player.close()
    return player.device.clipboard


async def answer(player, box="chance"):
    """Play the race out, in a way that differs from the friend's."""
    await player.tap("#roll")
    await player.score(box)
    await player.play()


async def reply(player, name=""):
    """Answer, play the next game, and send both."""
    await answer(player)
    await player.press("Next game")
    await player.play()
    return await send(player, "Send to .*", name)


async def series(player):
    await player.open("Friends")
    text = player.text(".series:has(h3) :is(h3 , p, .games:not(details *) b)")
    await player.close()
    return text


@in_a_loop
async def test_the_friends_turn_is_played_out_after_ones_own_and_nothing_of_it_before():
    sender, link = await challenger()
    player = await visit("#" + link.partition("#")[2])
    await player.tap("#roll")
    faces = [die["data-face"] for die in player.all("[data-die]")]
    assert (player.text(".who"), player.total(1), player.filled) == ("You Ann", 0, 0)
    assert f" {sender.total()} " not in player.text("#app")
    await player.score("chance", pause=1.5)
    assert [die["data-face"] for die in player.all("[data-die]")] == faces
    assert (player.hook("turn"), player.filled) == ("busy", 1)
    for task in player.app.parts.tasks.running:
        task.cancel()
    player = await player.reloaded()
    assert (player.hook("turn"), player.filled, player.alerts) == ("0", 2, "")
    await player.play()
    assert (player.total(1), player.hook("ranked")) == (sender.total(), "true")


@in_a_loop
async def test_undo_after_seeing_the_friends_turn_asks_and_unranks():
    player = await opened((await challenger())[1])
    await player.play(2)
    await player.tap("#undo")
    await player.press("Undo anyway")
    assert (player.filled, player.hook("ranked")) == (2, "false")


@in_a_loop
async def test_a_series_takes_one_message_a_game_and_both_keep_it():
    ann, link = await challenger()
    bo = await opened(link)
    await ann.follow(await reply(bo, "Bo"))
    assert (ann.dialog, ann.text(".tiles dt")) == ("race", "Ann Bo")
    assert ann.text(".parting .situation b").startswith("Round ")
    won = ann.total(0) > ann.total(1)
    assert await series(ann) == f"B Bo {'You lead' if won else 'Bo leads'} 1–0 Your turn"
    assert await series(bo) == f"A Ann {'Ann leads' if won else 'You lead'} 1–0 Waiting for Ann"
    await ann.press("Next game")
    await bo.follow(await reply(ann))
    await bo.press("Race Ann in the next game")
    assert (bo.text(".who"), bo.filled, bo.hook("ranked")) == ("Bo Ann", 0, "true")
    for player in (ann, bo):
        await player.open("Friends")
        assert len(player.all(".series details li")) == 2


@in_a_loop
async def test_a_chat_apps_empty_browser_asks_who_is_reading_and_then_knows_the_series():
    ann, link = await challenger()
    await ann.follow(await reply(await opened(link), "Bo"))
    await ann.press("Race Bo in the next game")
    bo = await opened(await reply(ann))
    assert (bo.dialog, bo.text(".lead")) == ("reader", "Ann sent this game to Bo.")
    await bo.press("Yes, I am Bo")
    await bo.press("Race Ann in the next game")
    await ann.follow(await reply(bo))
    for player in (ann, bo):
        await player.open("Friends")
        assert (len(player.all(".series h3")), len(player.all(".series details li"))) == (1, 3)


@in_a_loop
async def test_several_answers_stand_in_one_table_and_give_no_dice_away_to_a_third():
    ann, link = await challenger()
    bo = await opened(link)
    await answer(bo)
    from_bo = await send(bo, "Send your answer .*", "Bo")
    cy = await opened(from_bo)
    await cy.press("No, but let me play too")
    assert (cy.filled, cy.hook("ranked"), cy.text(".who")) == (0, "true", "You Bo")
    for name, box in (("Di", "sixes"), ("Bo", "fives")):
        friend = await opened(link)
        await answer(friend, box)
        await ann.follow(from_bo)
        await ann.follow(await send(friend, "Send your answer .*", name))
    rows = sorted(
        " ".join(row.th.span.stripped_strings) for row in ann.all(".figures tr:has(.level)")
    )
    assert rows == ["A Ann", "B Bo", "B Bo second try", "D Di"]
    await ann.open("Friends")
    assert len(ann.all(".series details li")) == 2
    await ann.open("History")
    assert re.fullmatch(r"Ann \d+ · Bo \d+ · Di \d+", ann.text("[data-game] b"))


@in_a_loop
async def test_what_a_friend_is_called_here_stays_here():
    ann, link = await challenger()
    bo = await opened(link)
    await bo.open("People")
    await bo.press("AAnn .*")
    await bo.type("Name", "Bossy")
    await bo.close()
    letter = read_letter(read_fragment(await reply(bo, "Bo"))["race"])
    assert (letter.reader, letter.answer.record.players[1].name) == ("Ann", "Ann")
    await ann.follow(bo.device.clipboard)
    await ann.press("Race Bo in the next game")
    await bo.follow(await reply(ann))
    assert bo.text(".tiles dt") == "Bo Bossy"


@in_a_loop
async def test_a_challenge_opened_in_mid_game_has_a_way_back():
    player = await visit()
    await player.play(2)
    board = player.board
    player = await opened((await challenger())[1], beside=player)
    assert "The game you were in is kept." in player.text(".notice")
    await player.play(1)
    player = await player.reloaded()
    await player.open("Back to my game")
    assert (player.board, await series(player)) == (board, "A Ann No games finished yet Your turn")


@in_a_loop
async def test_a_first_release_challenge_is_raced_and_its_kind_of_answer_is_kept():
    player = await opened((FIXTURES / "links-1.txt").read_text(encoding="utf-8").split()[0])
    await player.play()
    assert player.total(1) == 27
    ann, link = await challenger()
    bo = await opened(link)
    await answer(bo)
    await bo.tap("#share")
    await bo.type("Name in the link", "Bo")
    await ann.follow(bo.value("Replay"))
    assert (ann.dialog, (await series(ann)).startswith("B Bo")) == ("race", True)


@in_a_loop
async def test_a_game_that_has_been_sent_cannot_be_undone():
    ann, _link = await challenger()
    assert (await ann.reloaded()).one("#undo").has_attr("aria-disabled")


@in_a_loop
async def test_a_namesake_is_told_apart_with_one_tap():
    ann, link = await challenger()
    for box in ("chance", "sixes"):
        friend = await opened(link)
        await answer(friend, box)
        await ann.follow(await send(friend, "Send your answer .*", "Ben"))
    await ann.press("This is another Ben")
    assert (ann.all(".sheet .note.centred"), "second try" in ann.text()) == ([], False)
    await friend.press("Next game")
    await friend.play()
    await ann.follow(await send(friend, "Send to Ann"))
    await ann.open("Friends")
    assert [len(each.select("details li")) for each in ann.all(".series:has(h3)")] == [1, 1]
    assert ann.text(".series h3") == "B Ben 2 B Ben"


@in_a_loop
async def test_a_link_whose_question_is_put_off_still_waits():
    player = await opened((FIXTURES / "letter-1.txt").read_text(encoding="utf-8").strip())
    await player.close()
    await player.play(1)
    await player.press("Open")
    await player.press("Yes, I am Ann")
    assert (player.dialog, player.all(".notice")) == ("race", [])


@in_a_loop
async def test_ones_own_link_says_so_and_leaves_nothing_behind():
    ann, link = await challenger()
    again = await opened(link, beside=ann)
    assert again.text("#status").startswith("This is your own challenge.")
    await again.open("History")
    assert len(again.all("[data-game]")) == 1
    await again.close()
    await again.play()
    assert "Send your answer" not in again.text("#result")


@in_a_loop
async def test_ones_own_link_shows_the_answers_once_there_are_any():
    ann, link = await challenger()
    bo = await opened(link)
    await answer(bo)
    await ann.follow(await send(bo, "Send your answer .*", "Bo"))
    again = await opened(link, beside=ann)
    assert (again.hook("turn"), again.text("#rematch")) == ("over", "Send to a friend")
    assert "Bo" in again.text("dialog .figures")


@in_a_loop
async def test_a_name_that_went_out_in_a_link_is_kept_at_once():
    player = await opened((await challenger())[1])
    await answer(player)
    await player.press("Send your answer .*")
    await player.type("Your name", "Bo")
    await player.press("Copy")
    assert (await player.reloaded()).text(".who") == "Bo Ann"


@in_a_loop
async def test_a_friend_goes_after_you_only_until_the_race_is_over():
    player = await opened((await challenger())[1])
    assert "goes after you" in player.text("#rival")
    await answer(player)
    assert player.text(".about-rival") == "Ann"

"""Racing friends far away, as each of them sees it."""

import re
import time
from itertools import count

import pytest

from game.formats.address import read_fragment
from game.formats.race_links import read_race_link
from game.model.origins import is_race
from game.ui.platform import HomeScreen
from tests.support import FIXTURES, in_a_loop
from tests.ui.player import visit


async def opened(message, beside=None, **how):
    return await visit("?pace=instant#" + message.partition("#")[2], beside, **how)


async def inviter(name="Ann"):
    player = await visit()
    await player.open("New game")
    await player.press("Play a friend")
    await player.type("Your name", name)
    return player


async def challenger(name="Ann"):
    player = await inviter(name)
    await player.press("Start game")
    await player.play()
    return player, await send(player)


async def send(player, name=""):
    await player.press("Send your score")
    if name:
        await player.type("Your name", name)
        await player.press("Copy")
    await player.close()
    return player.device.clipboard


async def answer(player, box="chance"):
    """Play the race out, in a way that differs from the friend's. Gives the score."""
    await player.tap("#roll")
    await player.score(box)
    return await player.play()


async def reply(player, name=""):
    """Answer, play the next game, and send both in one link."""
    await answer(player)
    await player.press("Next game .*")
    await player.press("Play")
    await player.play()
    return await send(player, name)


async def called(name):
    """Someone who has played in their browser before, under this name."""
    player = await inviter(name)
    await player.press("Solo")
    await player.press("Start game")
    await player.play(1)
    return player


def table(player):
    rows = player.all("dialog .score-table li" if player.dialog else ".score-table li")
    return sorted(
        (row.select_one(".about b").text, int(row.select_one(".points").text))
        for row in rows
        if row.select_one(".points")
    )


async def series(player):
    await player.open("Races")
    await player.unfold()
    found = [(each.h3.text, len(each.select("li"))) for each in player.all(".series")]
    await player.close()
    return sorted(found)


class Family:
    """Dad posts a challenge. Two Annas answer it, and Ben does in the chat app's own browser."""

    @classmethod
    async def chat(cls):
        family = cls()
        family.dad, family.challenge = await challenger("Dad")
        family.scores, family.answers = [("Dad", family.dad.total())], []
        for name, box in (("Anna", "chance"), ("Anna", "sixes"), ("Ben", "fives")):
            player = await opened(family.challenge)
            family.scores.append((name, await answer(player, box)))
            family.answers.append(await send(player, name))
        assert len({score for _name, score in family.scores}) == 4
        return family


@in_a_loop
async def test_a_latecomer_who_opens_an_answer_has_everyone_with_their_own_score():
    family = await Family.chat()
    late = await opened(family.answers[2])
    await late.press("Someone else")
    own = await answer(late, "fours")
    assert table(late) == sorted([family.scores[0], family.scores[3], ("You", own)])


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 1, 0)])
@in_a_loop
async def test_two_annas_each_have_their_score_and_the_newest_link_has_all(order):
    family = await Family.chat()
    for number in order:
        await family.dad.follow(family.answers[number])
    assert sorted((name[:4], n) for name, n in table(family.dad)) == sorted(family.scores)
    assert family.dad.all(".aside") == []
    await family.dad.press("Send the scores")
    cards = read_race_link(read_fragment(family.dad.device.clipboard)["race"])
    assert sorted((card.name, card.total) for card in cards) == sorted(family.scores)


@in_a_loop
async def test_another_dad_is_asked_who_he_is():
    family = await Family.chat()
    other = await called("Dad")
    await other.follow(family.answers[2])
    assert (other.dialog, other.text(".ways b")) == ("reader", "Ben Dad")
    assert "You win" not in other.text("html")
    await other.press("Someone else")
    own = await answer(other, "fours")
    assert (("Dad", own) in table(other), len(table(other))) == (True, 3)
    await other.open("Races")
    assert other.all(".aside") == []


@in_a_loop
async def test_that_was_me_gives_ben_his_card_and_the_table_in_his_usual_browser():
    family = await Family.chat()
    for message in family.answers:
        await family.dad.follow(message)
    await family.dad.press("Send the scores")
    ben = await called("Ben")
    await ben.follow(family.dad.device.clipboard)
    await ben.press("Ben .*")
    assert (ben.dialog, len(table(ben)), ben.text("dialog .own b")) == (
        "race",
        4,
        f"Ben {family.scores[3][1]}",
    )
    assert (ben.hook("turn"), ben.total(), ben.hook("ranked")) == (
        "over",
        family.scores[3][1],
        "false",
    )
    await ben.press("Next game")
    await ben.press("Play")
    await ben.play()
    await family.dad.follow(await send(ben))
    await family.dad.press("Play the next game")
    await answer(family.dad)
    assert await series(family.dad) == [("Anna", 1), ("Anna (2)", 1), ("Ben", 2)]


@in_a_loop
async def test_the_sender_is_offered_their_own_challenge_in_a_browser_that_does_not_know_them():
    dad, message = await challenger("Dad")
    elsewhere = await opened(message)
    assert (elsewhere.dialog, elsewhere.hook("turn")) == (None, "0")
    await elsewhere.press("That was me")
    assert table(elsewhere) == [("Dad", dad.total())]
    await elsewhere.open("History")
    assert (elsewhere.all("[data-game]"), elsewhere.alerts) == ([], "")


@in_a_loop
async def test_that_offer_goes_with_the_first_roll_and_is_not_made_to_someone_with_a_name():
    _dad, message = await challenger("Dad")
    stranger, anna = await opened(message), await called("Anna")
    await stranger.tap("#roll")
    await anna.follow(message)
    assert stranger.text("#panel") == anna.text("#panel") == ""


@in_a_loop
async def test_two_can_start_together_from_the_invitation():
    ann = await inviter()
    assert len(ann.all("svg.qr")) == 1
    bo = await opened(ann.one("[data-link]")["data-link"])
    await ann.press("Start game")
    for player in (ann, bo):
        await player.tap("#roll")
    assert (ann.offers, ann.hook("ranked")) == (bo.offers, bo.hook("ranked"))
    await bo.score("chance")
    scores = [("Ann", await ann.play()), ("Bo", await bo.play())]
    from_ann, from_bo = await send(ann), await send(bo, "Bo")
    await ann.follow(from_bo)
    await bo.follow(from_ann)
    assert table(ann) == table(bo) == scores
    assert from_ann.startswith(f"I scored {scores[0][1]} in Yahtzee. Can you beat that")


@in_a_loop
async def test_an_invitation_that_has_gone_out_is_kept_though_the_page_is_closed_at_once():
    ann = await inviter()
    await ann.press("Copy")
    bo, ann = await opened(ann.device.clipboard), await ann.reloaded()
    for player in (ann, bo):
        await player.tap("#roll")
    assert (ann.offers, ann.text(".who")) == (bo.offers, "Ann")


@in_a_loop
async def test_the_friends_turn_is_played_out_after_ones_own_and_nothing_of_it_before():
    sender, link = await challenger()
    player = await visit("#" + link.partition("#")[2])
    await player.tap("#roll")
    faces = [die["data-face"] for die in player.all("[data-die]")]
    assert (player.text(".who"), player.total(1), player.filled) == ("You Ann", 0, 0)
    await player.score("chance", pause=1.5)
    assert [die["data-face"] for die in player.all("[data-die]")] == faces
    assert (player.hook("turn"), player.filled) == ("busy", 1)
    for task in player.ctx.tasks.running:
        task.cancel()
    player = await player.reloaded()
    assert (player.hook("turn"), player.filled, player.alerts) == ("0", 2, "")
    await player.play()
    assert (player.total(1), player.hook("ranked")) == (sender.total(), "true")
    assert player.text("#rematch") == "Send your score"


@in_a_loop
async def test_undo_after_seeing_the_friends_turn_asks_and_unranks():
    player = await opened((await challenger())[1])
    await player.play(2)
    await player.tap("#undo")
    await player.press("Undo anyway")
    assert (player.filled, player.hook("ranked")) == (2, "false")


@in_a_loop
async def test_a_series_can_take_one_message_a_game_and_both_keep_it(monkeypatch):
    monkeypatch.setattr(time, "time", count(time.time()).__next__)  # Races are ordered by seconds.
    ann, link = await challenger()
    bo = await opened(link)
    await ann.follow(await reply(bo, "Bo"))
    assert (ann.dialog, [name for name, _score in table(ann)]) == ("race", ["Ann", "Bo"])
    assert ann.text(".parting .situation b").startswith("Round ")
    await ann.press("Play the next game")
    await bo.follow(await reply(ann))
    await bo.press("Play the next game")
    assert (bo.text(".who"), bo.filled, bo.hook("ranked")) == ("Bo Ann", 0, "true")
    assert (await series(ann), await series(bo)) == ([("Bo", 2)], [("Ann", 2)])
    await ann.open("Races")
    assert ann.text("dialog .way b").startswith("Waiting for Bo")


@in_a_loop
async def test_a_chat_apps_empty_browser_asks_who_is_reading_and_then_knows_the_series():
    ann, link = await challenger()
    await ann.follow(await reply(await opened(link), "Bo"))
    await ann.press("Play the next game")
    bo = await opened(await reply(ann))
    await bo.press("Bo .*")
    await bo.press("Play the next game")
    await ann.follow(await reply(bo))
    assert (await series(ann), await series(bo)) == ([("Bo", 3)], [("Ann", 3)])


@in_a_loop
async def test_a_link_to_a_group_has_no_race_that_one_of_them_was_not_in():
    ann, link = await challenger()
    await ann.follow(await reply(await opened(link), "Bo"))
    await ann.press("Play the next game")
    await answer(ann)
    cy = await opened(await send(ann))
    await cy.press("Someone else")
    await answer(cy, "sixes")
    await ann.follow(await send(cy, "Cy"))
    await ann.press("Send the scores")
    assert len({c.race for c in read_race_link(read_fragment(ann.device.clipboard)["race"])}) == 1


@in_a_loop
async def test_a_result_can_be_given_away_or_deleted_and_no_later_link_undoes_that():
    family = await Family.chat()
    dad, (own, anna, _other, ben) = family.dad, family.scores
    for message in (family.answers[0], family.answers[2]):
        await dad.follow(message)
    await dad.press("Change the result of Ben")
    await dad.type("Name", "Gran")
    await dad.press("Give it to them")
    await dad.press("Change the result of Anna")
    await dad.press("Delete")
    for message in (family.answers[0], family.answers[2]):
        await dad.follow(message)
    assert table(dad) == [own, ("Gran", ben[1])]
    await dad.press("Bring back")
    await dad.press("Change the result of Gran")
    await dad.press("Ben")
    assert table(dad) == [anna, ben, own]


async def mistaken():
    """Ben says that he is Dad, who has since played, and sends a score under that name."""
    dad = await inviter("Dad")
    anna = await opened(dad.one("[data-link]")["data-link"])
    await dad.press("Start game")
    scores = {"Dad": await dad.play(), "Anna": await answer(anna, "sixes")}
    ben = await opened(await send(anna, "Anna"))
    await ben.press("Dad .*")
    scores["Ben"] = await answer(ben)
    message = await send(ben)
    for player in (dad, anna):
        await player.follow(message)
    assert len(set(scores.values())) == 3
    return dad, anna, ben, scores


@in_a_loop
async def test_a_result_that_is_put_right_moves_in_every_browser_that_gets_the_link():
    dad, anna, _ben, scores = await mistaken()
    assert dad.text("dialog .own .points") == f"{scores['Dad']} {scores['Ben']}"
    await give_second_result_to_ben(dad)
    await anna.follow(dad.device.clipboard)
    assert (
        table(anna) == table(await opened_as(dad.device.clipboard, "Dad")) == sorted(scores.items())
    )


async def give_second_result_to_ben(player):
    await player.tap(player.all("dialog .own button")[1])
    await player.type("Name", "Ben")
    await player.press("Give it to them")
    await player.press("Send the scores")


async def opened_as(message, name):
    player = await opened(message)
    await player.press(f"{name} .*")
    return player


@in_a_loop
async def test_a_wrong_that_was_me_is_taken_back_and_the_game_played_since_goes_along():
    dad, _anna, ben, scores = await mistaken()
    await ben.press("Round by round .*")
    await ben.press("I am not Dad")
    await ben.close()
    await dad.follow(await send(ben, "Ben"))
    assert table(dad) == sorted(scores.items())


@in_a_loop
async def test_whoever_took_the_senders_card_for_their_own_can_still_play():
    dad, message = await challenger("Dad")
    ben = await opened(message)
    await ben.press("That was me")
    await ben.press("I am not Dad")
    await ben.press("Play")
    await answer(ben)
    assert (ben.text(".who"), ben.total(1), ben.hook("ranked")) == ("You Dad", dad.total(), "true")


@in_a_loop
async def test_a_link_to_the_next_game_leads_there_though_someone_has_answered_the_last_late():
    family = await Family.chat()
    anna = await opened_as(family.answers[0], "Anna")
    await family.dad.follow(family.answers[0])
    await family.dad.press("Next game")
    await family.dad.press("Play")
    score, message = await family.dad.play(), await send(family.dad)
    for link in (message, family.answers[2], message):
        await anna.follow(link)
    await anna.press("Play the next game")
    await anna.play()
    assert anna.total(1) == score


@in_a_loop
async def test_ones_own_result_can_be_given_away_or_deleted_with_its_game():
    ann, link = await challenger()
    bo = await opened(link)
    score = await answer(bo)
    await bo.press("Round by round .*")
    await bo.press("Change the result of Ann")
    await bo.type("Name", "Gran")
    await bo.press("Give it to them")
    await bo.press("Change the result of You")
    await bo.type("Name", "Cy")
    await bo.press("Give it to them")
    assert (table(bo), bo.text(".who")) == ([("Cy", score), ("Gran", ann.total())], "Cy Gran")
    await bo.press("Change the result of Cy")
    await bo.press("Delete")
    await bo.open("History")
    assert (bo.all("[data-game]"), bo.all(".notice")) == ([], [])


@in_a_loop
async def test_a_friend_in_a_new_browser_may_be_the_same_person_and_is_asked_about():
    ann, link = await challenger()
    for name in ("Bo", "BO"):
        bo = await opened(link)
        await answer(bo)
        await ann.follow(await send(bo, name))
        await ann.open("Races")
        await ann.press("Play a friend")
        link = ann.one("[data-link]")["data-link"]
        await ann.press("Start game")
        await ann.play()
    assert await series(ann) == [("BO (2)", 1), ("Bo", 1)]
    await ann.open("Races")
    await ann.press("Same person")
    assert await series(ann) == [("Bo", 2)]


@in_a_loop
async def test_a_typed_name_is_never_taken_for_a_friend_from_a_link():
    _dad, message = await challenger("Dad")
    other = await opened(message)
    await answer(other)
    cards = read_race_link(read_fragment(await send(other, "Dad"))["race"])
    assert ([card.name for card in cards], len({c.person for c in cards})) == (["Dad", "Dad"], 2)


@in_a_loop
async def test_what_a_friend_is_called_here_stays_here():
    ann, link = await challenger()
    bo = await opened(link)
    await bo.open("People")
    await bo.press("Ann .*")
    await bo.type("Name", "Bossy")
    await bo.close()
    cards = read_race_link(read_fragment(await reply(bo, "Bo"))["race"])
    assert {card.name for card in cards} == {"Ann", "Bo"}
    await ann.follow(bo.device.clipboard)
    await ann.press("Play the next game")
    await bo.follow(await reply(ann))
    assert [name for name, _score in table(bo)] == ["Bo", "Bossy"]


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
    assert player.board == board
    await player.open("Races")
    await player.press("Your turn .*")
    await player.press("Play")
    assert (player.text(".who"), player.filled) == ("You Ann", 2)


@in_a_loop
async def test_a_link_whose_question_is_put_off_still_waits():
    family = await Family.chat()
    player = await opened(family.answers[2])
    await player.close()
    await player.play(1)
    await player.press("Open")
    await player.press("Ben .*")
    assert (player.dialog, player.all(".notice")) == ("race", [])


@in_a_loop
async def test_ones_own_link_shows_the_table_and_deals_no_second_game():
    ann, link = await challenger()
    again = await opened(link, beside=ann)
    assert (again.text("#dialog-title"), again.hook("turn")) == ("Waiting for an answer", "over")
    await again.open("History")
    assert len(again.all("[data-game]")) == 1


@in_a_loop
async def test_a_name_that_went_out_in_a_link_is_kept_at_once():
    player = await opened((await challenger())[1])
    await answer(player)
    await player.press("Send your score")
    await player.type("Your name", "Bo")
    await player.press("Copy")
    assert (await player.reloaded()).text(".who") == "Bo Ann"


@in_a_loop
async def test_history_and_the_spreadsheet_have_the_friends_answers():
    family = await Family.chat()
    dad, (own, _anna, _other, ben) = family.dad, family.scores
    await dad.follow(family.answers[2])
    await dad.open("History")
    assert dad.text("[data-game] b") == f"Dad {own[1]} · Ben {ben[1]}"
    await dad.open("Backup and print")
    await dad.press("Export history as CSV")
    _head, *rows = dad.device.downloads[-1].decode().splitlines()
    seats = [re.match(r"1,.*,race,official,0,(.*?,.*?,.*?,\d+),0,0,", row)[1] for row in rows]
    assert seats == [f"1,human,Dad,{own[1]}", f"2,friend,Ben,{ben[1]}"]


@in_a_loop
async def test_an_iphone_says_where_the_games_are_and_a_link_can_be_carried_across():
    family = await Family.chat()
    safari = await opened(family.answers[2], home_screen=HomeScreen.IN_SAFARI)
    await safari.press("Copy the link")
    app = await visit(home_screen=HomeScreen.IN_THE_APP)
    for screen in ("History", "Backup and print", "Races"):
        await app.open(screen)
        assert "Save a backup in Safari" in app.text(".aside")
    await app.type("Open a link", safari.device.clipboard)
    await app.press("Open")
    assert (app.dialog, app.all(".aside")) == ("reader", [])
    await family.dad.open("History")
    assert family.dad.all(".aside") == []


@pytest.mark.parametrize("ben_hears_first", [True, False])
@in_a_loop
async def test_a_result_that_two_people_put_right_still_counts_once(ben_hears_first):
    dad, anna, ben, scores = await mistaken()
    await give_second_result_to_ben(dad)
    corrected = dad.device.clipboard
    await anna.follow(corrected)
    if ben_hears_first:
        await ben.follow(corrected)
        assert "A friend says that Ben played your game." in ben.text("dialog")
    else:
        await ben.press("Round by round .*")
    await ben.press("I am Ben" if ben_hears_first else "I am not Dad")
    if not ben_hears_first:
        await ben.follow(corrected)
    assert sorted(total for _name, total in table(ben)) == sorted(scores.values())
    await ben.press("Send the scores")
    if not ben_hears_first:
        await ben.type("Your name", "Ben")
    await ben.press("Copy")
    for player in (dad, anna):
        await player.follow(ben.device.clipboard)
        assert table(player) == sorted(scores.items())


@in_a_loop
async def test_a_result_that_was_given_away_loses_the_name_that_was_on_it():
    dad, message = await challenger("Dad")
    ben = await opened(message)
    await ben.press("That was me")
    await ben.press("Next game")
    await ben.press("Play")
    score = await ben.play()
    await dad.follow(await send(ben))
    await dad.press("Change the result of Dad")
    await dad.type("Name", "Ben")
    await dad.press("Give it to them")
    await dad.press("Play")
    await dad.play()
    assert f"Same dice: Ben {score}." in await send(dad)


@in_a_loop
async def test_a_link_is_not_said_to_be_waiting_once_its_reader_has_answered():
    player = await opened_as((FIXTURES / "letter-1.txt").read_text(encoding="utf-8"), "Bo")
    assert (player.dialog, player.text(".notice")) == ("race", "")


@in_a_loop
async def test_a_correction_reaches_the_one_who_was_mistaken_and_makes_no_second_person():
    dad = await inviter("Dad")
    ben = await opened(dad.one("[data-link]")["data-link"])
    await dad.press("Start game")
    await ben.press("That was me")
    scores = {"Dad": await dad.play(), "Ben": await answer(ben)}
    await dad.follow(await send(ben))
    await give_second_result_to_ben(dad)
    await dad.close()
    assert "Ben" in dad.text("#result")
    await ben.follow(dad.device.clipboard)
    assert (ben.text("#dialog-title"), table(ben)) == ("Who are you?", sorted(scores.items()))
    assert not re.search("You win|Send the", ben.text("dialog, .verdict"))
    await ben.press("I am Ben")
    assert "I am not" not in ben.text()
    assert (table(ben), ben.text("dialog .own .about b")) == (sorted(scores.items()), "Ben")
    await ben.open("People")
    assert ben.text("dialog .way b") == "Ben Dad"


@in_a_loop
async def test_my_own_game_counts_once_and_stays_mine_whoever_a_friend_gives_it_to():
    dad, message = await challenger("Dad")
    anna = await opened(message)
    scores = {"Dad": dad.total(), "Anna": await answer(anna)}
    await send(anna, "Anna")
    await anna.press("Round by round .*")
    await anna.press("Change the result of Dad")
    await anna.type("Name", "Ben")
    await anna.press("Give it to them")
    await anna.press("Send the scores")
    await dad.follow(anna.device.clipboard)
    assert table(dad) == sorted(scores.items())
    assert "A friend says that Ben played your game." in dad.text("dialog")


@in_a_loop
async def test_that_was_me_puts_no_other_game_on_the_board_meanwhile():
    dad = await inviter("Dad")
    elsewhere, origins = await opened(dad.one("[data-link]")["data-link"]), []
    session = elsewhere.ctx.session
    session.watchers.append(lambda _before: origins.append(session.game.origin))
    await elsewhere.press("That was me")
    assert origins
    assert all(map(is_race, origins))


@in_a_loop
async def test_someone_who_was_right_to_say_that_was_me_keeps_the_game():
    dad, _anna, other_browser, scores = await mistaken()
    await give_second_result_to_ben(dad)
    await other_browser.follow(dad.device.clipboard)
    await other_browser.press("I am Dad")
    assert "Ben" not in other_browser.text("dialog")
    assert other_browser.text("dialog .own .points") == f"{scores['Ben']} {scores['Dad']}"


@pytest.mark.parametrize("button", ["Send your score", "Next game .*", "Share"])
@in_a_loop
async def test_nobody_sends_or_plays_on_while_it_is_in_doubt_who_they_are(button):
    dad, _anna, ben, _scores = await mistaken()
    await give_second_result_to_ben(dad)
    await ben.follow(dad.device.clipboard)
    await ben.close()
    before = ben.device.clipboard, ben.ctx.session.game.id
    await ben.press(button)
    assert ben.text("#dialog-title") == "Who are you?"
    assert (ben.device.clipboard, ben.ctx.session.game.id) == before


@in_a_loop
async def test_a_wrong_answer_to_who_are_you_can_be_taken_back():
    dad, _anna, ben, scores = await mistaken()
    await give_second_result_to_ben(dad)
    await ben.follow(dad.device.clipboard)
    await ben.press("I am Dad")
    await ben.press("I am not Dad")
    assert (table(ben), ben.text("dialog .own .about b")) == (sorted(scores.items()), "Ben")
    await ben.press("Send the scores")
    await dad.follow(ben.device.clipboard)
    assert table(dad) == sorted(scores.items())

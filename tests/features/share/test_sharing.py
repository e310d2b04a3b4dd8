from tests.support import in_a_loop
from tests.ui.player import visit


async def challenge_from(player, name="Åsa"):
    await player.open("Share")
    await player.type("Name in the link", name)
    return "?pace=instant#" + player.value("Challenge a friend").partition("#")[2]


@in_a_loop
async def test_a_challenge_goes_out_and_its_answer_comes_back():
    sender = await visit("?pace=instant&players=easy,human")
    await sender.tap("#roll")
    first = sender.offers
    await sender.play()
    friend = await visit(await challenge_from(sender) + ").")
    await friend.tap("#roll")
    assert (friend.offers, friend.hook("ranked")) == (first, "true")
    await friend.score("chance")
    scores = [sender.total(1), await friend.play()]
    await friend.press("Send your score")
    answer = friend.value("Your message")

    await sender.type("Open a link", answer[:-5])
    await sender.press("Open")
    assert "damaged or cut short" in sender.alerts
    await sender.type("Open a link", answer)
    await sender.enter_in("Open a link")
    assert ([sender.total(0), sender.total(1)], sender.dialog, sender.alerts) == (
        scores,
        "race",
        "",
    )
    await sender.open("Back to my game")
    assert "Blip wins" in sender.text("#result")


@in_a_loop
async def test_a_challenge_on_dice_that_were_seen_here_is_unranked_and_says_why():
    player = await visit("?players=human&pace=instant")
    await player.play()
    link = await challenge_from(player)
    watcher = await visit("#" + player.value("Replay").partition("#")[2])
    again = await visit(link, beside=watcher)
    assert again.hook("ranked") == "false"
    assert "You have seen these dice before" in again.text("#status")


@in_a_loop
async def test_a_link_says_that_its_game_had_help():
    player = await visit("?players=human&pace=instant&seed=help")
    await player.tap("#roll")
    await player.tap("#hint")
    await player.play()
    friend = await visit(await challenge_from(player))
    assert "Åsa, who had help" in friend.text("#status")
    await friend.play()
    assert "Åsa had help" in friend.text("#result")


@in_a_loop
async def test_a_name_and_a_half_pasted_link_survive_reopening():
    player = await visit("?players=human&pace=instant")
    await player.play()
    await challenge_from(player)
    await player.type("Open a link", "https://exa")
    await player.open("Share")
    assert (player.value("Name in the link"), player.value("Open a link")) == ("Åsa", "https://exa")


@in_a_loop
async def test_any_link_can_be_shown_as_a_code_in_its_dialog():
    player = await visit("?pace=instant#daily")
    await player.play()
    await player.tap("#share")
    assert len(player.all("[data-action=ShowCode]")) == len(player.all("[data-action=Copy]")) == 3
    assert player.one("[data-action=ShowCode]")["data-args"] == '["https://example.org/#daily"]'
    await player.press("QR code")
    assert (len(player.all("svg.qr")), player.all("[data-action=Copy]")) == (1, [])
    await player.press("Back")
    assert (player.all("svg.qr"), player.dialog) == ([], "share")

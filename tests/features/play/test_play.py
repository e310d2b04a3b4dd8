import json

import pytest

from game.engine.dice import seed_opening_with
from tests.support import EMPTY, in_a_loop, new_game, played
from tests.ui.fakes import FakeSite
from tests.ui.player import visit

LAST_BOX = "3,6,9,12,15,18,22,0,25,30,40,0,"


@in_a_loop
async def test_an_extra_yahtzee_is_forced_into_its_box_and_can_be_taken_back():
    player = await visit("?pace=instant#position=-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0")
    assert player.offers == {"fours": 20}
    assert "Extra Yahtzee: +100! It must go in Fours." in player.text("#status")
    await player.score("chance")
    await player.score("fours")
    assert (player.total(), player.total(kind="yahtzee-bonus")) == (170, 100)
    await player.tap("#undo")
    assert (player.total(), player.total(kind="yahtzee-bonus")) == (50, 0)


@pytest.mark.parametrize(
    ("card", "box", "why", "points"),
    [
        ("-,-,-,12,-,-,-,-,-,-,-,50,-", "large-straight", "+100! It is a joker", 140),
        ("-,-,-,12,-,-,-,-,-,-,-,0,-", "large-straight", "No +100, as your", 40),
        ("-,-,-,12,-,-,20,20,25,30,40,50,20", "ones", "upper box, as a 0", 100),
        ("3,6,9,-,10,18,-,-,-,-,-,-,-", "fours", "Pick a box", 55),
    ],
)
@in_a_loop
async def test_the_joker_cases(card, box, why, points):
    player = await visit(f"?pace=instant#position={card}/44444/0")
    before = player.total()
    assert why in player.text("#status")
    await player.score(box)
    assert player.total() - before == points


@pytest.mark.parametrize(
    ("address", "target", "shown"),
    [
        (f"?seed={seed_opening_with((4,) * 5)}", "#roll", ".burst"),
        (f"#position={LAST_BOX}-/55556/0&vs={LAST_BOX}25", "[data-box=chance]", ".confetti"),
        ("#position=3,6,9,12,15,-,-,-,-,-,-,-,-/66612/0", "[data-box=sixes]", ".ribbon"),
    ],
    ids=["Yahtzee", "win", "bonus"],
)
@in_a_loop
async def test_each_big_moment_has_its_own_look_and_passes(address, target, shown):
    player = await visit(address)
    await player.tap(target, pause=1)
    assert player.all("#moment > * > *") == [player.one(shown)]
    await player.wait()
    assert player.all("#moment *") == []


@in_a_loop
async def test_equal_totals_are_a_draw():
    player = await visit(f"?pace=instant#position={LAST_BOX}-/55546/0&vs={LAST_BOX}25")
    await player.score("chance")
    assert "A draw: Player 1 and Player 2 240 – 240" in player.text("#result")


@in_a_loop
async def test_no_roll_is_spent_on_nothing():
    player = await visit("?pace=instant&players=human")
    await player.tap("#roll")
    for slot in range(5):
        await player.tap(f'[data-die="{slot}"]')
    before = player.board
    await player.tap("#roll")
    await player.key("r")
    assert (player.board, player.alerts) == (before, "")


@in_a_loop
async def test_the_computers_turns_can_be_followed_and_skipped_to_the_same_end():
    game = "?seed=follow&players=human,optimal,optimal"
    player, instant = await visit(game), await visit(game + "&pace=instant")
    await instant.play(1)
    await player.tap("#roll")
    await player.tap("[data-status=offered]", pause=1.4)
    assert "Gizmo 2 rolls" in player.text("#status")
    await player.tap("#dice", pause=0.1)
    assert player.board == instant.board


@in_a_loop
async def test_without_its_table_the_computer_waits_for_a_retry():
    site = FakeSite()
    site.online = False
    player = await visit(site=site)
    await player.play(1)
    assert (player.filled, player.alerts.count("Gizmo (Optimal) needs data")) == (1, 1)
    player.site.online = True
    await player.press("Try again")
    assert (player.filled, player.alerts) == (2, "")


@in_a_loop
async def test_a_rematch_lets_the_other_player_begin_and_counts_after_a_chosen_seed():
    player = await visit("?seed=mine&pace=instant")
    assert (player.hook("ranked"), player.text("#unranked")) == ("false", "No high score")
    await player.play()
    await player.tap("#rematch")
    assert (player.filled, player.hook("turn"), player.hook("ranked")) == (1, "0", "true")


@in_a_loop
async def test_undo_after_the_review_unranks_the_game_and_the_host_is_told_once():
    player = await visit("?players=human,easy&pace=instant")
    score = await player.play()
    await player.tap("#undo")
    assert (player.hook("turn"), player.hook("ranked")) == ("0", "true")
    await player.tap("[data-status=offered]")
    await player.tap("#review")
    await player.close()
    await player.tap("#undo")
    await player.press("Leave it")
    assert (player.hook("turn"), player.hook("ranked"), player.text("#message")) == (
        "over",
        "true",
        "",
    )
    await player.tap("#undo")
    assert "won't count for your high scores" in player.text("#message")
    await player.press("Undo anyway")
    assert (await player.reloaded()).hook("ranked") == "false"
    await player.tap("[data-status=offered]")
    await player.follow(f"#position={LAST_BOX}-/12345/0")
    await player.score("chance")
    assert [message.get("scores", [0])[0] for message in player.site.told] == [0, score]


@in_a_loop
async def test_a_replay_of_the_dice_in_play_asks_before_it_unranks_the_game():
    friend, player = await visit("?pace=instant#daily"), await visit("?pace=instant#daily")
    await friend.play()
    await friend.tap("#share")
    await player.play(1)
    for choice, ranked in (("Not now", "true"), ("Watch anyway", "false")):
        await player.follow(friend.value("Replay"))
        await player.press(choice)
        assert (player.dialog == "review") == (ranked == "false")
        await player.follow("#daily")
        assert (player.hook("ranked"), player.filled) == (ranked, 1)


@in_a_loop
async def test_a_game_that_is_deleted_in_another_tab_leaves_the_board():
    player = await visit()
    await player.play(1)
    other = await visit(beside=player)
    await other.open("History")
    await other.press("Delete .*")
    await other.press("Delete")
    await player.notice_other_tabs()
    assert (player.filled, other.all(".notice")) == (0, [])
    assert "deleted in another tab" in player.text(".notice")


@pytest.mark.parametrize("granted", [False, True])
@in_a_loop
async def test_a_backup_is_offered_once_where_lasting_storage_is_refused(granted):
    player = await visit("?pace=instant&players=human")
    player.device.grants_persistence = granted
    for game in range(1, 5):
        await player.play()
        offered = "may clear your games" in player.text("#message")
        assert offered == (game == 3 and not granted)
        if offered:
            await player.press("Save a backup")
            assert len(json.loads(player.device.downloads[0])["games"]) == 3
        await player.tap("#rematch")
    player.events.installed()
    await player.wait()
    assert player.device.asked_to_persist == (1 if granted else 2)


@in_a_loop
async def test_an_offer_that_a_quick_rematch_cut_off_is_made_after_the_next_game():
    player = await visit("?pace=instant&players=human")
    for _game in range(3):
        await player.play(12)
        await player.tap("#roll")
        await player.tap("[data-status=offered]", pause=0)
        await player.tap("#rematch")
    await player.play()
    assert "may clear your games" in player.text("#message")


@pytest.mark.parametrize("mended", ["local", "database"])
@in_a_loop
async def test_a_game_that_no_storage_took_is_saved_as_soon_as_one_has_room(mended):
    player = await visit("?pace=instant&players=human")
    player.local.full = player.database.full = True
    await player.play()
    assert "not being saved" in player.alerts
    getattr(player, mended).full = False
    await player.wait()
    assert (player.alerts, (await player.reloaded()).board) == ("", player.board)


@in_a_loop
async def test_drawing_changes_nothing():
    player = await visit(f"#position={EMPTY}/12334/1&vs={EMPTY}")
    scene, stored = player.ctx.router.scene, dict(player.local.entries)
    state = repr(vars(scene.coach.hints)), repr(vars(scene))
    assert scene.board() == scene.board()
    assert ((repr(vars(scene.coach.hints)), repr(vars(scene))), player.local.entries) == (
        state,
        stored,
    )


@pytest.mark.parametrize("reviewed", [False, True])
@in_a_loop
async def test_undo_at_the_end_of_a_solo_game_is_free_until_its_review_was_seen(reviewed):
    player = await visit("?players=human&pace=instant")
    await player.play()
    if reviewed:
        await player.tap("#review")
        await player.close()
    await player.tap("#undo")
    if reviewed:
        await player.press("Undo anyway")
    assert (player.hook("turn"), player.hook("ranked")) == ("0", "false" if reviewed else "true")


@pytest.mark.parametrize(("seed", "is_record"), [("", True), ("&seed=chosen", False)])
@in_a_loop
async def test_a_ranked_score_above_all_before_is_a_new_high_score(seed, is_record):
    player = await visit("?players=human&pace=instant" + seed)
    lowest = min((played(new_game(), luck=n) for n in range(30)), key=lambda g: g.state.card.total)
    player.ctx.games.save(lowest)
    game = player.ctx.session.game
    player.ctx.session.act(lambda _game: best_of(game, tries=30))
    await player.wait()
    assert player.total() > lowest.state.card.total
    assert ("New high score!" in player.text("#result")) == is_record


def best_of(game, tries):
    courses = (played(game, luck=luck) for luck in range(tries))
    return max(courses, key=lambda course: course.state.card.total)

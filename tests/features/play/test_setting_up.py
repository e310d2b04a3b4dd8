from tests.support import in_a_loop
from tests.ui.player import visit


@in_a_loop
async def test_a_set_up_is_remembered_and_names_are_text():
    player, name = await visit(), "<img src=x> & {box}"
    await player.open("New game")
    await player.press("Pass and play")
    await player.type("Name of Player 1", name)
    await player.press("Add a player")
    await player.choose("Player 3", "Easy")
    await player.choose("Yatzy")
    await player.press("Start game")
    await player.play(1)
    assert f"{name} scored" in player.text("#status")
    player = await player.reloaded()
    assert (len(player.all("[data-box]")), player.all("img")) == (45, [])
    await player.open("New game")
    assert (player.text(".seats b"), player.value("Player 3")) == (name, "Easy")


@in_a_loop
async def test_what_was_typed_or_chosen_survives_tabs_and_reopening():
    player = await visit()
    await player.open("New game")
    await player.choose("Zigzag")
    await player.press("Pass and play")
    await player.type("Name of Player 1", "Ann")
    await player.choose("Player 2", "Easy")
    await player.press("Add a player")
    await player.type("Name of Player 3", "Cy")
    await player.choose("Player 1", "Medium")
    form = player.text(), str(player.one(".seats"))
    for tab in ("Pass and play", "Solo", "Against a rival", "Pass and play"):
        await player.press(tab)
    await player.open("New game")
    assert (player.text(), str(player.one(".seats"))) == form
    await player.press("Against a rival")
    assert (player.value("Your name"), player.one("[checked]")["value"]) == ("Ann", "hard")


@in_a_loop
async def test_the_picker_has_the_games_and_folds_their_variants_away():
    player = await visit()
    await player.open("New game")
    games = [each["value"] for each in player.all("[name=game]")]
    assert games == ["official", "yatzy", "kniffel-free", "maxi", "triple"]
    assert len(player.all('[aria-label="Game"] small')) == len(games)
    assert not player.field("Wild joker").find_parent("details").has_attr("open")
    await player.choose("Wild joker")
    assert player.text("summary") == "Variants and house rules: Wild joker"
    await player.press("Start game")
    assert player.ctx.session.game.state.rules.id == "wild"
    await player.open("New game")
    assert [each["value"] for each in player.all(".rules [checked]")] == ["official", "wild"]


@in_a_loop
async def test_enter_goes_to_the_next_name_and_starts_nothing():
    player = await visit()
    await player.open("Score pad")
    for name, following in (("Name of Player 1", "#name-1"), ("Name of Player 2", "#start")):
        await player.enter_in(name)
        assert (player.focus.on, player.dialog) == (following, "pad")


@in_a_loop
async def test_a_language_takes_effect_at_once_and_changes_no_game():
    player = await visit()
    await player.tap("#roll")
    before = player.board
    await player.open("Settings")
    await player.choose("Language", "Svenska")
    assert ("Kåk" in player.text("#card"), player.one("html")["lang"]) == (True, "sv")
    assert player.board == before


@in_a_loop
async def test_the_embed_snippet_holds_the_choices_also_after_reopening():
    player = await visit()
    await player.open("Embed")
    await player.choose("Opponent", "Blip (Easy)")
    await player.type("Same dice", 'a"b')
    await player.open("Embed")
    snippet = player.value("Paste this into your page")
    assert '?players=human,easy&amp;rules=official&amp;seed=a%22b"' in snippet

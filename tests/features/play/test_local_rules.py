import pytest

from tests.support import in_a_loop
from tests.ui.player import visit


def rules_of(player):
    return player.ctx.session.game.state.rules.id


@pytest.mark.parametrize(
    ("language", "rules"), [("de", "kniffel-free"), ("sv", "yatzy"), ("fi", "yatzy")]
)
@in_a_loop
async def test_local_rules_are_one_tap_away_and_the_dice_stay_as_they_lie(language, rules):
    player = await visit(speaks=language)
    await player.tap("#roll")
    await player.tap('[data-die="1"]')
    dice = [(die["data-face"], die["aria-pressed"]) for die in player.all("[data-die]")]
    await player.tap("[data-action=UseLocalRules]")
    player = await player.reloaded()
    assert [(die["data-face"], die["aria-pressed"]) for die in player.all("[data-die]")] == dice
    settings, games = player.ctx.preferences.settings, player.ctx.games
    assert (rules_of(player), settings.rules, player.hook("ranked")) == (rules, rules, "true")
    assert len((await games.listing()).games) == 1


@in_a_loop
async def test_they_are_offered_once_and_only_where_nothing_has_been_chosen():
    async def is_offered(*address, **how):
        return bool((await visit(*address, **how)).all("[data-action=UseLocalRules]"))

    assert await is_offered("?lang=de")
    for address in ("?rules=official", "?seed=1", "#daily", "?lang=en"):
        assert not await is_offered(address, speaks="de"), address
    assert not await is_offered(speaks="fr")
    player = await visit(speaks="de")
    assert not await is_offered(beside=player, speaks="de")
    await player.play(1)
    assert (player.all(".notice"), rules_of(player)) == ([], "official")


@in_a_loop
async def test_the_confirmation_goes_with_the_next_move_however_soon():
    player = await visit(speaks="de")
    await player.tap("[data-action=UseLocalRules]", pause=1)
    assert player.all(".notice")
    await player.tap("#roll")
    assert not player.all(".notice")

"""Every game is a whole game, with just what its evaluator can do."""

import re

import pytest

from game.engine.rule_sets import OFFICIAL
from game.features.coach.reasons import compared, reason
from game.strategy.coach.advice import ranked_moves
from game.strategy.evaluators import evaluator
from game.strategy.files import ALWAYS_KEPT, all_files
from game.ui.board.game_board import game_board
from game.ui.board.printed_card import printed_card
from tests.support import every_rules, in_a_loop, new_game, played
from tests.ui.player import visit
from tools.harness.games import decisions, shipped_bonuses

ON_DEMAND = [rules for rules in every_rules if rules.id not in ALWAYS_KEPT]
ESTIMATED = [rules for rules in every_rules if not evaluator(rules).is_exact]


@pytest.mark.parametrize("rules", ON_DEMAND, ids=str)
@in_a_loop
async def test_a_game_with_a_hint_an_ending_a_review_and_statistics(rules):
    player = await visit(f"?pace=instant&rules={rules.id}")
    assert len(player.all("[data-die]")) == rules.dice
    assert len(player.all("[data-box]")) == 2 * len(rules.boxes)
    total = await player.play()
    assert total == player.ctx.session.game.state.cards[0].total
    assert {name for name in player.site.kept if f"/{rules.id}." in name} == set(all_files(rules))
    await player.tap("#review")
    terms = [float(each["data-points"]) for each in player.all('[data-review][data-seat="0"]')]
    assert terms[0] + terms[1] - terms[2] == pytest.approx(total)
    assert ("estimates" in player.text()) == (rules in ESTIMATED)
    for screen in ("Progress", "How to play", "Scores"):
        await player.open(screen)
        assert rules not in ESTIMATED or not re.search("(?i)optimal|perfect", player.text("html"))
    assert f"{total:,}" in player.text()
    await player.close()
    await player.tap("#rematch")
    await player.tap("#roll")
    await player.tap("#hint")
    await player.press("Show the hint")
    assert re.match("Keep|Take|Roll", player.text("[data-reason]"))
    assert ("estimate" in player.text(".hint")) == (rules in ESTIMATED)
    assert bool(player.all("[data-win]")) == evaluator(rules).is_exact


@in_a_loop
async def test_no_visit_fetches_a_game_that_was_not_chosen():
    player = await visit()
    await player.play()
    await player.open("New game")
    assert player.ctx.tables.loaded_values.keys() == {OFFICIAL}
    assert player.site.kept.isdisjoint(name for each in ON_DEMAND for name in all_files(each))


@in_a_loop
async def test_champion_is_not_offered_without_chances_of_winning_and_an_address_says_so():
    player = await visit("?rules=maxi&players=human,champion")
    assert player.alerts == "Hoot (Champion) cannot play by these rules."
    assert player.text(".pick") == "Solo Easy Medium Hard Expert"
    assert player.ctx.session.game.record.players[1].kind == "optimal"
    await player.open("New game")
    await player.choose("Yahtzee")
    await player.choose("Hoot")
    await player.choose("Triple Yahtzee")
    assert [each["value"] for each in player.all("[name=level]")][-1] == "optimal"
    await player.press("Start game")
    assert player.ctx.session.game.record.players[1].kind == "optimal"


@in_a_loop
async def test_saved_rolls_show_on_the_card_and_on_the_button():
    player = await visit("?rules=maxi&players=human&pace=instant")
    await player.play(2)
    assert (player.text(".saved"), player.text("#rolls-left")) == ("Saved rolls 4", "7 rolls left")
    for _roll in range(4):
        await player.tap("#roll")
    assert (player.text(".saved"), player.text("#rolls-left")) == ("Saved rolls 3", "3 rolls left")


@in_a_loop
async def test_in_triple_a_persons_card_stays_in_view_and_a_total_shows_the_others():
    player = await visit("?rules=triple&players=human,easy")

    def in_view():
        return {cell["data-seat"] for cell in player.all(".seat:not(.far) .cell")}

    await player.tap("#roll")
    await player.score("chance-x3", pause=1)
    assert (player.hook("turn"), in_view()) == ("busy", {"0"})
    assert player.total() == 3 * int(player.one('[data-box="chance-x3"]')["data-points"])
    await player.wait()
    await player.tap(player.all(".chip")[1])
    assert in_view() == {"1"}
    await player.tap("#roll")
    assert in_view() == {"0"}


@pytest.mark.parametrize("rules", ESTIMATED, ids=str)
def test_the_parts_of_a_reason_add_up_and_the_largest_is_named(rules):
    bonuses, named = shipped_bonuses(rules), set()
    for state, _move, _after in decisions(rules, ["hard"], "parts"):
        ranked = {each.move: each.expected for each in ranked_moves(bonuses.table, state)}
        found = compared(bonuses, state, best := next(iter(ranked)), None)
        if found and not found.is_close:
            assert found.gap == pytest.approx(ranked[best] - ranked[found.other])
            assert found.gains[0] is max(found.parts, key=found.parts.get)
            named.add(found.gains[0].name)
        assert re.fullmatch(r"(Keep|Take|Roll)[^{]+\.", reason(bonuses, state, best))
    assert named >= {"TURN", "BONUS", "BOXES"} | ({"ROLLS"} if rules.saves_rolls else set())


@pytest.mark.parametrize("rules", ON_DEMAND, ids=str)
def test_a_printed_card_has_every_box_and_each_total(rules):
    game = played(new_game("human,human", rules))
    for blank, columns in ((False, 2 * len(rules.columns)), (True, 6)):
        rows = re.findall("<tr>(.*?)</tr>", printed_card(game_board(game), "", "", blank=blank))
        assert {row.count("<th") + row.count("<td") for row in rows} == {1 + columns}
        assert len(rows) > len(rules.one_column.boxes) + 3
        totals = [] if blank else [str(card.total) for card in game.state.cards]
        assert re.findall(r"<td>(\d+)", rows[-1]) == totals


@in_a_loop
async def test_forced_yatzy_says_its_name_and_the_one_box_that_it_allows():
    player = await visit("?rules=yatzy-forced&players=human&pace=instant")
    await player.play(1)
    assert (player.text("#mode"), player.text("#status")[-15:]) == (
        "Forced Yatzy",
        "Next box: Twos.",
    )
    await player.tap("#roll")
    assert ([*player.offers], player.text("#status")[-14:]) == (["twos"], "or score Twos.")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.record import Record
from game.engine.rule_sets import OFFICIAL
from game.engine.state import Keep, Roll, Score
from game.model.game import Game
from game.session.coaching import doubt_about
from game.session.completion import game_of
from game.session.tables import Tables
from game.strategy.coach.review import (
    Decision,
    SeatReview,
    Swing,
    margin_causes,
    review,
    weigh_wins,
    win_chances,
)
from game.strategy.evaluators import evaluator
from tests.support import (
    EMPTY,
    every_rules,
    fetch_asset,
    in_a_loop,
    new_game,
    played,
    position,
)
from tools.harness.games import shipped_table

# The last turn, with 27 in Chance to beat: the fours have to go, although they beat the average.
MUST_GAMBLE = "3,6,9,12,15,18,22,24,25,30,40,0,-/44555/1&vs=3,6,9,12,15,18,22,24,25,30,40,0,27"


@pytest.mark.parametrize("rules", every_rules, ids=str)
@in_a_loop
async def test_par_plus_luck_minus_mistakes_is_the_score(rules):
    table = shipped_table(rules)
    for luck in range(6 if evaluator(rules).is_exact else 1):
        game = played(new_game("human,easy", rules, f"seed{luck}"), luck=luck)
        for seat, card in zip(await review(game.record, table), game.state.cards, strict=True):
            assert seat.par == table.par
            assert seat.par + seat.luck - seat.mistakes == pytest.approx(card.total, abs=1e-9)
            par, luck_shown, mistakes = seat.rounded()
            assert round(par + luck_shown - mistakes, 2) == card.total
            assert luck_shown == pytest.approx(seat.luck, abs=0.016)
            assert seat.mistakes > 20


@in_a_loop
async def test_optimal_play_makes_no_mistakes_and_its_luck_averages_out():
    table, lucks = shipped_table(OFFICIAL), []
    for seed in range(60):
        (seat,) = await review(
            await game_of("optimal", new_game(seed=str(seed)).record, table), table
        )
        assert seat.mistakes == 0
        lucks.append(seat.luck)
    assert abs(sum(lucks) / len(lucks)) < 3 * 60 / len(lucks) ** 0.5


@in_a_loop
async def test_a_decision_is_judged_before_the_roll_that_follows_it():
    game = Game.from_position(position(f"{EMPTY}/11666/2"))
    held = frozenset({0, 2, 3, 4})
    found = []
    for faces in [(1, 6, 6, 6, 6), (1, 4, 6, 6, 6)]:
        record = Record.replay(game.record.players, "", game.state, [Roll(faces, held)])
        found += await review(record, shipped_table(OFFICIAL))
    for seat in found:
        (decision,) = seat.decisions
        assert (decision.best, decision.grade) == (Keep((6, 6, 6)), "mistake")
        assert decision.lost == pytest.approx(265.113 - 261.275, abs=0.02)
    assert found[0].luck > 0 > found[1].luck


@in_a_loop
async def test_giving_up_points_to_win_is_not_scolded_but_still_counts_in_the_identity():
    tables, game = Tables(fetch_asset), Game.from_position(position(MUST_GAMBLE))
    game = game.keep((5, 5, 5)).roll().score("chance")
    seats = await review(game.record, await tables.values(OFFICIAL))
    assert seats[0].worst(5)
    await weigh_wins(seats, game.record, await tables.odds(OFFICIAL))
    assert seats[0].decisions[0].grade == "to-win"
    assert (seats[0].worst(5), seats[0].mistakes) == ([], pytest.approx(1))
    start = Game.from_position(position(MUST_GAMBLE)).record
    assert (await doubt_about(tables, start, Keep((5, 5, 5)), 0.5)).to_win
    assert not (await doubt_about(tables, start, Keep((4, 4)), 0.5)).to_win
    assert await doubt_about(tables, start, Score("chance"), 0.5) is None


@in_a_loop
async def test_win_chances_run_from_even_to_the_result_whoever_starts():
    odds = await Tables(fetch_asset).odds(OFFICIAL)
    game = played(new_game("human,human,human", first=1))
    chances = await win_chances(game.record, odds)
    assert len(chances) == 1 + 3 * 13
    assert chances[0] == pytest.approx([1 / 3] * 3, abs=0.01)
    assert chances[-1][game.state.winners[0]] == 1


@given(*[st.floats(-150, 150)] * 2, *[st.floats(0, 150)] * 2)
def test_a_margin_is_the_sum_of_its_four_causes(own_luck, luck, own_lost, lost):
    def seat(luck, lost):
        score = round(250.4 + luck - lost)
        swing = Swing(1, True, score - 250.4 + lost, 0)
        return SeatReview(250.4, score, [Decision(None, None, None, lost)], [swing])

    own, other = seat(own_luck, own_lost), seat(luck, lost)
    causes = list(margin_causes(own, other).values())
    assert sum(causes) == own.score - other.score
    assert causes == pytest.approx([own.luck, -other.luck, -own_lost, lost], abs=1)


@pytest.mark.parametrize(
    ("least", "most", "grade", "faulty"),
    [
        (0, 0.019, "best", False),
        (0.02, 0.99, "good", False),
        (1, 2.99, "inaccuracy", True),
        (3, 7.99, "mistake", True),
        (8, 100, "blunder", True),
    ],
)
def test_each_grade_covers_its_range_of_points_lost(least, most, grade, faulty):
    for lost in (least, most):
        decision = Decision(None, None, None, lost)
        assert (decision.grade, decision.faulty) == (grade, faulty)


def test_the_worst_mistakes_come_first_and_good_moves_not_at_all():
    decisions = [Decision(None, None, None, lost) for lost in (2, 0.5, 9, 4)]
    seat = SeatReview(250, 250, decisions, [])
    assert [decision.lost for decision in seat.worst(2)] == [9, 4]
    assert [decision.lost for decision in seat.worst(5)] == [9, 4, 2]


@in_a_loop
async def test_a_last_turn_reviewed_by_hand():
    """With 239 on the card and Chance open, a die is worth 4.25 with two rolls and 3.5 with one."""
    game = Game.from_position(position("3,6,9,12,15,18,22,24,25,30,40,0,-/12366/2"))
    events = [Roll((6, 1, 3, 6, 6), frozenset({2, 3, 4})), Score("chance")]
    record = Record.replay(game.record.players, "", game.state, events)
    (seat,) = await review(record, shipped_table(OFFICIAL))
    assert seat.par == pytest.approx(239 + 12 + 3 * 4.25)
    by_hand = [
        # The three is kept, so only one roll is left to it: 3.5 in place of 4.25.
        Swing(13, by_luck=False, change=-0.75, expected=263),
        # Two dice worth 4.25 each become a six, and a one that is worth 3.5.
        Swing(13, by_luck=True, change=1, expected=264),
        # The one and the three are scored, in place of 3.5 each.
        Swing(13, by_luck=False, change=-3, expected=261),
    ]
    assert seat.swings == [pytest.approx(tuple(swing)) for swing in by_hand]

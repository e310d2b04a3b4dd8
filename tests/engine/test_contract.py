"""What holds under every rule set, for any legal play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import ALL_ROLLS
from game.engine.position import position_fields, read_position
from game.engine.state import Entry, State, possible_placements
from game.formats.saves import read_game, write_game
from game.model.origins import ORDINARY, PadGame
from tests.support import every_rules, new_game, played

pytestmark = pytest.mark.parametrize("rules", every_rules, ids=str)
faces = st.integers(1, 6)
any_dice = st.one_of(st.tuples(*[faces] * 5), faces.map(lambda face: (face,) * 5))


@settings(max_examples=15)
@given(players=st.integers(1, 6), luck=st.integers())
def test_games_end_with_every_card_full_and_follow_their_seed(rules, players, luck):
    game = played(new_game(",".join(["human"] * players), rules, f"s{luck % 99}"), luck=luck)
    assert game.state.over
    assert [len(game.record.turns(seat)) for seat in range(players)] == [len(rules.boxes)] * players
    assert game.record.follows_seed()
    assert not game.record._replace(seed="another").follows_seed()


@settings(max_examples=25)
@given(moves=st.integers(0, 110), luck=st.integers(), origin=st.sampled_from([ORDINARY, PadGame()]))
def test_a_game_survives_saving_at_any_point(rules, moves, luck, origin):
    game = played(new_game("human,human", rules, origin=origin, first=luck % 2), moves, luck)
    assert read_game(write_game(game)) == game


@settings(max_examples=40)
@given(data=st.data())
def test_any_dice_can_be_scored_and_every_reachable_card_is_a_position(rules, data):
    state, total = State.new(rules, 1), 0
    while not state.over:
        state = state._replace(dice=data.draw(any_dice), rolls_left=0)
        assert read_position(position_fields(state)) == state
        assert state.card.placements(state.dice[::-1]) == state.placements
        placement = data.draw(st.sampled_from(state.placements))
        total += placement.points + placement.extra
        state = state.apply(Entry(rules.boxes[placement.box].id, state.dice))
    upper = sum(state.card.points[:6])
    assert state.card.total == total + (upper >= 63) * rules.upper_bonus


def test_a_seat_can_be_taken_out_of_a_game_and_set_beside_another(rules):
    record = played(new_game("human,human,human", rules)).record
    both = record.alone(2).beside(record.alone(0))
    assert both.state.cards == (record.state.cards[2], record.state.cards[0])
    assert both.follows_seed()


@settings(max_examples=15)
@given(moves=st.integers(0, 12), luck=st.integers(), fifty=st.sampled_from([0, 50]))
def test_the_pad_takes_exactly_the_points_that_some_roll_gives(rules, moves, luck, fifty):
    game = new_game(rules=rules, origin=PadGame())
    game = game.enter(Entry(rules.boxes[rules.five_alike_box].id, points=fifty))
    card = played(game, moves, luck).state.card
    rolled = {(p.box, p.points) for dice in ALL_ROLLS for p in card.placements(dice)}
    open_boxes = [box for box, points in enumerate(card.points) if points is None]
    assert {p[:2] for box in open_boxes for p in possible_placements(card, box)} == rolled

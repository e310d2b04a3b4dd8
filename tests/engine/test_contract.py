"""What holds under every rule set, house rules included, for any legal play."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import all_rolls
from game.engine.errors import IllegalError
from game.engine.position import position_fields, read_position
from game.engine.state import Entry, Roll, State, possible_placements
from game.formats.links import read_code, write_code
from game.formats.moves import card_of, game_on
from game.formats.race_links import read_race_link, write_race_link
from game.formats.saves import read_game, write_game
from game.model.marks import Caveat
from game.model.origins import ORDINARY, PadGame, mode_of
from tests.support import HOUSE_RULES, every_rules, new_game, played

pytestmark = pytest.mark.parametrize("rules", [*every_rules, *HOUSE_RULES], ids=str)
faces = st.integers(1, 6)


@cache
def any_dice(rules):
    alike = faces.map(lambda face: (face,) * rules.dice)
    return st.one_of(st.tuples(*[faces] * rules.dice), alike)


@settings(max_examples=6)
@given(players=st.integers(1, 6), luck=st.integers())
def test_games_end_with_every_card_full_and_follow_their_seed(rules, players, luck):
    game = played(new_game(",".join(["human"] * players), rules, f"s{luck % 99}"), luck=luck)
    assert game.state.over
    assert [len(game.record.turns(seat)) for seat in range(players)] == [len(rules.boxes)] * players
    assert game.record.follows_seed()
    assert not game.record._replace(seed="another").follows_seed()


@settings(max_examples=15)
@given(moves=st.integers(0, 110), luck=st.integers(), origin=st.sampled_from([ORDINARY, PadGame()]))
def test_a_game_survives_saving_at_any_point(rules, moves, luck, origin):
    game = played(new_game("human,human", rules, origin=origin, first=luck % 2), moves, luck)
    assert read_game(write_game(game)) == game


@settings(max_examples=20)
@given(data=st.data())
def test_any_dice_can_be_scored_and_the_total_adds_up(rules, data):
    state, total, uppers = State.new(rules, 1), 0, Counter()
    while not state.over:
        state = state._replace(dice=data.draw(any_dice(rules)), rolls_left=0)
        assert rules.based_on or read_position(position_fields(state)) == state
        assert state.card.placements(state.dice[::-1]) == state.placements
        placement = data.draw(st.sampled_from(state.placements))
        box = rules.boxes[placement.box]
        times = {"x2": 2, "x3": 3}.get(box.id[-2:], 1)
        total += times * placement.points + placement.extra
        uppers[times] += placement.points if box.face else 0
        state = state.apply(Entry(box.id, state.dice))
    won = [times for times, upper in uppers.items() if upper >= rules.upper_target]
    assert state.card.total == total + sum(won) * rules.upper_bonus


@settings(max_examples=8)
@given(luck=st.integers())
def test_nobody_rolls_more_often_than_the_rules_allow_and_no_roll_comes_twice(rules, luck):
    record, allowed = played(new_game("human,human", rules), luck=luck).record, [0, 0]
    for state, event in record.steps():
        if not state.dice:
            allowed[state.seat] = allowed[state.seat] * rules.saves_rolls + rules.rolls
        assert state.rolls_left == allowed[state.seat]
        allowed[state.seat] -= isinstance(event, Roll)
    game = new_game(rules=rules).roll()
    game = game.score(rules.boxes[0].id)
    throws = [(game := game.roll()).state.dice for _roll in range(game.state.rolls_left)]
    assert len(set(throws)) == len(throws)
    with pytest.raises(IllegalError, match="no-rolls-left"):
        game.roll()


def test_a_seat_can_be_taken_out_of_a_game_and_set_beside_another(rules):
    record = played(new_game("human,human,human", rules)).record
    both = record.alone(2).beside(record.alone(0))
    assert both.state.cards == (record.state.cards[2], record.state.cards[0])
    assert both.follows_seed()


@settings(max_examples=10)
@given(moves=st.integers(0, 9), luck=st.integers(), is_made=st.booleans())
def test_the_pad_takes_exactly_the_points_that_some_roll_gives(rules, moves, luck, is_made):
    game = new_game(rules=rules, origin=PadGame())
    for box in () if rules.in_order else rules.all_alike_boxes:
        game = game.enter(Entry(rules.boxes[box].id, points=is_made * rules.boxes[box].fixed))
    card = played(game, moves, luck).state.card
    rolled = {(p.box, p.points) for dice in all_rolls(rules.dice) for p in card.placements(dice)}
    usable = rules.usable(card.filled)
    assert {p[:2] for box in usable for p in possible_placements(card, box)} == rolled


@pytest.mark.parametrize("origin", [ORDINARY, PadGame()], ids=mode_of)
def test_a_finished_game_goes_through_a_link_whole(rules, origin):
    record = played(new_game("human,human", rules, origin=origin)).record
    assert read_code(write_code(record)).record.state == record.state


def test_a_races_card_goes_through_a_link_whole_with_every_roll_used(rules):
    game = new_game(rules=rules)
    while not game.state.over:
        while game.state.rolls_left:
            game = game.roll()
        game = game.score(rules.boxes[game.state.placements[0].box].id)
    [card] = read_race_link(write_race_link([card_of(game.record, "a" * 12, Caveat.NONE)]))
    assert game_on(card).state == game.state

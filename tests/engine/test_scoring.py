from itertools import product

import pytest

from game.engine.card import Card
from game.engine.dice import all_rolls
from game.engine.errors import IllegalError, MalformedError
from game.engine.position import position_fields, read_dice, read_position
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.state import Entry, Roll, Score, State, possible_placements
from tests.support import EMPTY, position


def offers(text):
    state = position(text)
    return {state.rules.boxes[p.box].id: (p.points, p.extra) for p in state.placements}


@pytest.mark.parametrize(
    ("rules", "dice", "box", "points"),
    [
        ("official", "55521", "three-kind", 18),
        ("official", "55521", "four-kind", 0),
        ("official", "55521", "fives", 15),
        ("official", "55551", "three-kind", 21),
        ("official", "12334", "small-straight", 30),
        ("official", "61234", "small-straight", 30),
        ("official", "12356", "small-straight", 0),
        ("official", "61234", "large-straight", 0),
        ("official", "65432", "large-straight", 40),
        ("official", "33333", "full-house", 0),
        ("official", "23232", "full-house", 25),
        ("official", "22223", "full-house", 0),
        ("official", "33333", "yahtzee", 50),
        ("yatzy", "33556", "one-pair", 10),
        ("yatzy", "33555", "two-pairs", 16),
        ("yatzy", "55553", "two-pairs", 0),
        ("yatzy", "55551", "three-kind", 15),
        ("yatzy", "55555", "four-kind", 20),
        ("yatzy", "12345", "small-straight", 15),
        ("yatzy", "23456", "small-straight", 0),
        ("yatzy", "23456", "large-straight", 20),
        ("yatzy", "66655", "full-house", 28),
        ("yatzy", "66666", "full-house", 0),
        ("maxi", "224466", "two-pairs", 20),
        ("maxi", "224466", "three-pairs", 24),
        ("maxi", "444466", "three-pairs", 0),
        ("maxi", "333555", "three-kind", 15),
        ("maxi", "555555", "five-kind", 25),
        ("maxi", "123456", "small-straight", 15),
        ("maxi", "123456", "large-straight", 20),
        ("maxi", "123456", "full-straight", 21),
        ("maxi", "333555", "full-house", 21),
        ("maxi", "222266", "full-house", 18),
        ("maxi", "333555", "villa", 24),
        ("maxi", "666666", "villa", 0),
        ("maxi", "222266", "tower", 20),
        ("maxi", "222226", "tower", 0),
        ("maxi", "111111", "maxi-yatzy", 100),
        ("triple", "55521", "three-kind-x3", 18),
    ],
)
def test_points(rules, dice, box, points):
    assert (
        RULES[rules].plain_points(read_dice(dice, RULES[rules].dice))[RULES[rules].index[box]]
        == points
    )


@pytest.mark.parametrize(
    ("box", "ways"),
    [
        ("three-kind", 1656),
        ("four-kind", 156),
        ("full-house", 300),
        ("small-straight", 1200),
        ("large-straight", 240),
        ("yahtzee", 6),
    ],
)
def test_the_ways_to_make_a_box_in_one_roll_are_the_textbook_counts(box, ways):
    scorer = OFFICIAL.boxes[OFFICIAL.index[box]].points
    assert sum(scorer(dice) > 0 for dice in product(range(1, 7), repeat=5)) == ways


def test_an_extra_yahtzee_must_go_in_its_own_box():
    assert offers("-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0") == {"fours": (20, 100)}


@pytest.mark.parametrize(("written", "extra"), [(50, 100), (0, 0)])
def test_with_its_own_box_filled_it_is_a_joker_in_the_lower_boxes(written, extra):
    assert offers(f"-,-,-,12,-,-,-,-,-,-,-,{written},-/44444/0") == {
        "three-kind": (20, extra),
        "four-kind": (20, extra),
        "full-house": (25, extra),
        "small-straight": (30, extra),
        "large-straight": (40, extra),
        "chance": (20, extra),
    }


def test_with_no_lower_box_left_it_zeroes_an_upper_one():
    assert offers("-,6,-,12,15,18,20,20,25,30,40,50,20/44444/0") == {
        "ones": (0, 100),
        "threes": (0, 100),
    }


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0", "own-box"),
        ("-,-,-,12,-,-,20,20,25,30,40,50,-/44444/0", "lower-box"),
        ("-,-,-,12,-,-,20,20,25,30,40,50,20/44444/0", "upper-zero"),
        ("-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0&rules=free-joker", None),
        (f"{EMPTY}/44444/0", None),
    ],
)
def test_the_step_of_the_forced_joker_rule_is_named(text, limit):
    state = position(text)
    assert state.rules.limit(state.card.filled, state.dice) == limit


@pytest.mark.parametrize(
    ("rules", "fours", "straight"),
    [
        ("free-joker", "-", (0, 100)),
        ("free-joker", "12", (40, 100)),
        ("wild", "-", (40, 100)),
        ("no-joker", "12", (0, 0)),
    ],
)
def test_the_other_joker_rules_allow_any_box(rules, fours, straight):
    found = offers(f"-,-,-,{fours},-,-,-,-,-,-,-,50,-/44444/0&rules={rules}")
    assert found["large-straight"] == straight
    assert found["ones"] == (0, straight[1])


@pytest.mark.parametrize(
    ("card", "box", "earned"),
    [
        ("-,-,-,-,-,-,-,-,-,-,-,50,-", "fours", (20, 50)),
        ("-,-,-,-,-,-,-,-,-,-,-,0,-", "fours", (20, 0)),
        ("-,-,-,12,-,-,-,-,-,-,-,50,-", "large-straight", (40, 0)),
        ("-,-,-,12,-,-,20,20,25,30,40,50,20", "ones", (0, 0)),
    ],
)
def test_the_german_rules_force_the_same_boxes_and_pay_50_only_in_the_own_box(card, box, earned):
    found = offers(f"{card}/44444/0&rules=kniffel")
    assert (found[box], found.keys()) == (earned, offers(f"{card}/44444/0").keys())


@pytest.mark.parametrize("rules", ["official", "free-joker", "wild", "kniffel"])
def test_there_is_no_joker_while_the_yahtzee_box_is_open(rules):
    found = offers(f"-,-,-,12,-,-,-,-,-,-,-,-,-/44444/0&rules={rules}")
    assert (found["large-straight"], found["ones"], found["yahtzee"]) == ((0, 0), (0, 0), (50, 0))


@pytest.mark.parametrize(("ones", "bonus"), [(2, 0), (3, 35)])
def test_the_bonus_comes_at_exactly_63(ones, bonus):
    card = position(f"{ones},6,9,12,15,18,-,-,-,-,-,-,-/12345/0").card
    assert (card.upper_bonus, card.total) == (bonus, 60 + ones + bonus)


@pytest.mark.parametrize(("ones", "in_reach"), [(2, False), (3, True)])
def test_the_bonus_is_in_reach_while_five_of_each_open_face_would_make_63(ones, in_reach):
    assert position(f"{ones},6,9,0,15,-,-,-,-,-,-,-,-/12345/0").card.bonus_in_reach == in_reach


def test_the_highest_official_game_is_1575():
    turns = [
        ("yahtzee", 6),
        *((box.id, box.face or 6) for box in OFFICIAL.boxes if box.id != "yahtzee"),
    ]
    state = State.new(OFFICIAL, 1)
    for box, face in turns:
        state = state.apply(Roll((face,) * 5)).apply(Score(box))
    assert (state.over, state.card.total, state.card.extras) == (True, 1575, 12)


def test_the_highest_yatzy_game_is_374():
    state = State.new(RULES["yatzy"], 1)
    for box in state.rules.boxes:
        state = state.apply(Entry(box.id, max(all_rolls(5), key=box.points)))
    assert state.card.total == 374


def test_equal_top_totals_are_a_draw():
    card = "3,6,9,12,15,18,22,0,25,30,40,0,"
    state = position(f"{card}-/55555/0&vs={card}25").apply(Entry("chance", points=25))
    assert [card.total for card in state.cards] == [240, 240]
    assert (state.over, state.winners) == (True, (0, 1))


@pytest.mark.parametrize(
    ("state", "event", "cause"),
    [
        (position(f"{EMPTY}/12345/0"), Roll((1, 1, 1, 1, 1)), "no-rolls-left"),
        (State.new(OFFICIAL, 1), Score("chance"), "roll-first"),
        (State.new(OFFICIAL, 1), Roll((1,) * 5, frozenset({0})), "roll-first"),
        (position("3,-,-,-,-,-,-,-,-,-,-,-,-/12345/1"), Score("ones"), "box-filled"),
        (position(f"{EMPTY}/12345/1"), Score("one-pair"), "unknown-box"),
        (position(f"{EMPTY}/12345/1"), Roll((1, 2, 3, 4, 5), frozenset(range(5))), "all-held"),
        (position(f"{EMPTY}/12345/1"), Roll((6,) * 5, frozenset({0})), "held-die-changed"),
        (position(f"{EMPTY}/12345/1"), Roll((1, 2, 3, 4, 7)), "bad-dice"),
        (position("-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0"), Score("chance"), "joker-forbids"),
        (State.new(OFFICIAL, 1), Entry("fours", points=13), "impossible-points"),
        (State.new(OFFICIAL, 1), Entry("chance", points=0), "impossible-points"),
        (State.before_roll((Card(OFFICIAL, (0,) * 12 + (5,)),)), Roll((1,) * 5), "game-over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(state, event, cause):
    with pytest.raises(IllegalError) as refusal:
        state.apply(event)
    assert refusal.value.cause == cause


def test_points_that_only_five_alike_can_make_carry_the_extra_bonus():
    card = position("-,-,-,-,-,-,-,-,-,-,-,50,-/12345/0").card
    fours = [(p.points, p.extra) for p in possible_placements(card, OFFICIAL.index["fours"])]
    assert fours == [(0, 0), (4, 0), (8, 0), (12, 0), (16, 0), (20, 100)]


def triple(**filled):
    """A Triple Yahtzee card, with these boxes filled. `_` in a name stands for `-`."""
    return ",".join(str(filled.get(box.replace("-", "_"), "-")) for box in RULES["triple"].index)


FIFTIES = {"yahtzee": 50, "yahtzee_x2": 50, "yahtzee_x3": 50}


def test_in_triple_five_alike_is_an_extra_only_once_all_three_boxes_are_filled():
    found = offers(f"{triple(yahtzee=50, yahtzee_x3=50)}/44444/0&rules=triple")
    assert (len(found), found["yahtzee-x2"], found["full-house"]) == (37, (50, 0), (0, 0))


def test_in_triple_an_extra_goes_in_an_own_box_and_its_bonus_is_multiplied():
    link = f"{triple(fours_x2=8, **FIFTIES)}/44444/0&rules=triple"
    assert offers(link) == {"fours": (20, 100), "fours-x3": (20, 300)}
    before = position(link)
    card = before.apply(Score("fours-x3")).card
    assert (card.total - before.card.total, card.extras) == (360, 3)


def test_in_triple_a_zero_in_one_yahtzee_box_leaves_the_joker_but_no_bonus():
    card = triple(fours=4, fours_x2=8, fours_x3=12, **FIFTIES | {"yahtzee": 0})
    found = offers(f"{card}/44444/0&rules=triple")
    assert (len(found), found["large-straight-x2"]) == (18, (40, 0))


def test_in_triple_each_column_has_its_own_bonus():
    card = triple(fives=25, sixes=30, fours_x3=12, fives_x3=25, sixes_x3=30, fours_x2=20)
    card = position(f"{card}/12345/0&rules=triple").card
    assert (card.upper, card.upper_bonus, card.total) == (296, 105, 401)


def test_forced_yatzy_offers_only_the_next_box_and_pays_its_bonus_at_42():
    link = "2,4,6,8,10,-,-,-,-,-,-,-,-,-,-/66123/0&rules=yatzy-forced"
    assert offers(link) == {"sixes": (12, 0)}
    assert position(link).apply(Score("sixes")).card.total == 92
    with pytest.raises(IllegalError, match="out-of-order"):
        position(link).apply(Score("chance"))
    with pytest.raises(IllegalError, match="out-of-order"):
        position(link.replace("2,4", "-,4"))


def test_maxi_saves_the_rolls_that_are_left_and_a_link_can_have_no_more():
    card = "-,-,12,-,-,-,6,-,-,-,-,-,-,-,-,-,-,22,-,-"
    state = position(f"{card}/631154/8&rules=maxi&vs={card}&vs-saved=6")
    after = state.apply(Score("ones"))
    assert (after.cards[0].rolls, after.rolls_left) == (11, 9)
    assert read_position(position_fields(state)) == state
    for link in (f"{card}/631154/9&rules=maxi", f"{card}/631154/2&rules=maxi&vs={card}&vs-saved=7"):
        with pytest.raises(MalformedError, match="bad-rolls-left"):
            position(link)

import pytest

from game.engine.errors import RefusedError
from game.engine.position import position_fields, read_position
from tests.support import EMPTY, new_game, played, position

SIXES = "-,-,-,-,-,30,-,-,-,-,-,50,-"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EMPTY, "position-shape"),
        ("-,-/12345/1", "box-count"),
        (f"{EMPTY}/1234/1", "bad-dice"),
        (f"{EMPTY}/12347/1", "bad-dice"),
        (f"{EMPTY}/12345/3", "bad-rolls-left"),
        (f"{EMPTY}/12345/1&rules=poker", "unknown-rules"),
        (f"{EMPTY}/12345/1&rules=yatzy", "box-count"),
        ("x,-,-,-,-,-,-,-,-,-,-,-,-/12345/1", "not-a-number"),
        ("²,-,-,-,-,-,-,-,-,-,-,-,-/12345/1", "not-a-number"),
        ("6,-,-,-,-,-,-,-,-,-,-,-,-/12345/1", "impossible-points"),
        ("-,-,-,-,-,-,-,-,24,-,-,-,-/12345/1", "impossible-points"),
        ("0,0,0,0,0,0,0,0,0,0,0,0,5/12345/1", "card-full"),
        (f"{EMPTY}/12345/1&extras=1", "extras-unearned"),
        (f"{SIXES}/12345/1&extras=1&rules=no-joker", "extras-unearned"),
        (f"{SIXES}/12345/1&extras=2", "too-many-extras"),
        (f"{EMPTY}/12345/1&vs={SIXES}", "uneven-cards"),
        (f"{SIXES}/12345/1&vs={EMPTY}", "uneven-cards"),
        (f"3{EMPTY[1:]}/12345/1&vs={EMPTY}", "uneven-cards"),
        (f"{EMPTY}/12345/1&vs=3,6{EMPTY[3:]}", "uneven-cards"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError) as refusal:
        position(text)
    assert refusal.value.cause == cause


def test_extras_count_for_both_players():
    state = position(f"{SIXES}/12345/1&extras=1&vs={SIXES}&vs-extras=0")
    assert [card.total for card in state.cards] == [180, 80]


def test_every_position_of_a_two_player_game_reads_back_as_its_mover_sees_it():
    states = [
        state for state, _event in played(new_game("human,human")).record.steps() if state.dice
    ]
    for state in states:
        cards = (state.card, state.cards[1 - state.seat])
        assert read_position(position_fields(state)) == state._replace(cards=cards, seat=0)
    assert {state.seat for state in states} == {0, 1}

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.card import Card
from game.engine.errors import MalformedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.rules import Rules
from game.strategy.files import table_file
from game.strategy.solved_table import VALUES, SolvedTable
from game.strategy.turn import best_average
from tests.strategy.positions import states
from tests.strategy.reference import BEST_AVERAGES
from tests.support import solved_rules
from tools.harness.games import shipped_table
from tools.paths import ASSETS

DATA = (ASSETS / table_file(OFFICIAL)).read_bytes()


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_a_table_is_small_and_starts_at_the_best_average(rules):
    assert (ASSETS / table_file(rules)).stat().st_size <= 350_000
    table = shipped_table(rules)
    assert round(table.par, 4) == BEST_AVERAGES[rules.id]
    assert round(table.expected(Card.empty(rules)), 4) == BEST_AVERAGES[rules.id]


@settings(max_examples=20)
@given(states(turns_left=1))
def test_a_full_card_is_worth_its_total(state):
    card = state.card.after(state.placements[0])
    assert shipped_table(state.rules).expected(card) == card.total


@settings(max_examples=150)
@given(states())
def test_a_card_is_worth_its_next_turn_played_best(state):
    table = shipped_table(state.rules)
    played = best_average(table, state.card).value((), 3)
    assert played == pytest.approx(table.expected(state.card), abs=1 / VALUES.steps)


@settings(max_examples=40)
@given(st.integers(0, len(DATA) - 1), st.integers(1, 255))
def test_a_changed_or_cut_file_is_refused(at, flip):
    for data in (DATA[:at], DATA[:at] + bytes([DATA[at] ^ flip]) + DATA[at + 1 :]):
        with pytest.raises(MalformedError) as refusal:
            SolvedTable(OFFICIAL, data)
        assert refusal.value.cause == "bad-table"


@pytest.mark.parametrize(
    ("rules", "data"),
    [
        (RULES["free-joker"], DATA),
        (Rules("official", extra_bonus=50, joker="own-box-filled", joker_is_forced=True), DATA),
        (OFFICIAL, b"<!doctype html><title>Not found</title>"),
        (OFFICIAL, bytes(4)),
    ],
    ids=["other rules", "changed rules", "an error page", "only a checksum"],
)
def test_the_wrong_file_is_refused(rules, data):
    with pytest.raises(MalformedError, match="bad-table"):
        SolvedTable(rules, data)

import pytest
from hypothesis import given

from game.strategy import upper_plan
from tests.strategy.positions import states
from tests.support import position


@pytest.mark.parametrize(
    ("upper", "lead", "plan"),
    [
        ("-,-,-,-,-,-", 0, {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3}),
        ("3,8,9,12,-,-", 2, {5: 3, 6: 3}),
        ("3,6,9,-,-,24", 6, {4: 3, 5: 2}),
        ("1,4,9,-,-,-", -4, {4: 4, 5: 3, 6: 3}),
        ("0,0,6,12,15,-", -12, {6: 5}),
        ("0,0,3,12,15,-", -15, {}),
        ("-,10,15,20,-,18", 18, {}),
    ],
)
def test_the_lead_and_the_plan(upper, lead, plan):
    card = position(f"{upper},-,-,-,-,-,-,-/12345/0").card
    assert (upper_plan.lead(card), upper_plan.plan(card)) == (lead, plan)


@given(states())
def test_a_plan_wins_the_bonus_with_open_boxes_and_has_no_die_to_spare(state):
    card, plan = state.card, upper_plan.plan(state.card)
    assert bool(plan) == (card.bonus_in_reach and not card.upper_bonus)
    spare = card.upper + sum(face * count for face, count in plan.items()) - card.rules.upper_target
    for face, count in plan.items():
        assert card.points[face - 1] is None
        assert 1 <= count <= 5
        assert 0 <= spare < face

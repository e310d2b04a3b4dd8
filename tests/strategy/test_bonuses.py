"""The shipped chances of the upper bonus, and counts of extra Yahtzees to come."""

import random

import pytest

from game.engine.card import Card
from game.engine.errors import MalformedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.strategy.bonuses import SolvedBonuses
from game.strategy.files import bonuses_file
from game.strategy.turn import best_average
from tests.strategy.positions import random_card
from tests.support import solved_rules
from tools.harness.games import shipped_bonuses, shipped_table
from tools.paths import ASSETS


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_from_an_empty_card_the_chance_is_the_share_of_games_with_the_bonus(rules):
    bonuses = shipped_bonuses(rules)
    chance = bonuses.upper_chance(Card.empty(rules))
    assert chance == pytest.approx(bonuses.table.facts.upper_bonus_rate, abs=0.0026)


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_each_figure_is_the_mean_of_those_a_turn_later(rules):
    bonuses, chooser = shipped_bonuses(rules), random.Random(1)
    for turns in [*range(len(rules.boxes))] * 2:
        card = random_card(rules, turns, chooser)
        endings = best_average(bonuses.table, card).endings((), 3).items()
        upper = sum(p * bonuses.upper_chance(card.after(to)) for to, p in endings)
        extras = sum(
            p * (bool(to.extra) + bonuses.extras_to_come(card.after(to))) for to, p in endings
        )
        # Where two moves are all but equal, the rounded table may take the other one.
        assert bonuses.upper_chance(card) == pytest.approx(upper, abs=0.008)
        assert bonuses.extras_to_come(card) == pytest.approx(extras, abs=0.004)


def test_the_file_of_other_rules_is_refused():
    with pytest.raises(MalformedError):
        SolvedBonuses(shipped_table(OFFICIAL), (ASSETS / bonuses_file(RULES["wild"])).read_bytes())

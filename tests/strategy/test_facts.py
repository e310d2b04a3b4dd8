import pytest

from game.engine.rule_sets import OFFICIAL, RULES
from tests.support import solved_rules
from tools.harness.games import shipped_table


def test_the_published_distribution():
    table = shipped_table(RULES["free-joker"])
    facts = table.facts
    variance = sum(share * (score - table.par) ** 2 for score, share in enumerate(facts.shares))
    assert round(variance**0.5, 2) == 59.61
    assert facts.share_below(248) < 0.5 <= facts.share_below(249)
    assert round(facts.upper_bonus_rate, 4) == 0.6812
    assert round(1 - facts.share_below(250), 4) == 0.4837
    assert round(1 - facts.share_below(300), 4) == 0.1433


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_the_facts_agree_with_each_other(rules):
    table = shipped_table(rules)
    facts = table.facts
    mean = sum(score * share for score, share in enumerate(facts.shares))
    assert mean == pytest.approx(table.par, abs=1e-3)
    assert facts.box_averages[rules.all_alike_boxes[0]] == pytest.approx(50 * facts.all_alike_rate)
    assert len(facts.box_averages) == len(rules.boxes)
    extras = table.par - sum(facts.box_averages) - rules.upper_bonus * facts.upper_bonus_rate
    # One game in ten has an extra Yahtzee to pay for, and half of those are in their own box.
    per_game = {"anywhere": 0.095, "in-own-box": 0.0475}[rules.extra_paid]
    assert extras == pytest.approx(per_game * rules.extra_bonus, rel=0.05, abs=1e-6)


@pytest.mark.parametrize(("rules", "highest"), [(OFFICIAL, 1575), (RULES["yatzy"], 374)])
def test_the_ends_of_the_distribution(rules, highest):
    facts = shipped_table(rules).facts
    assert facts.shares[highest] > 0
    assert not any(facts.shares[highest + 1 :])
    assert (facts.share_below(-5), facts.share_below(0), facts.share_below(5000)) == (0, 0, 1)

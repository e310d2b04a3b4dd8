"""The line about an extra Yahtzee, held against what the rules offer."""

from itertools import product

import pytest

from game.engine.card import Card
from game.engine.state import State
from game.ui.text.extra import extra_note
from game.ui.text.names import box_name
from tests.support import classic_rules

FOURS = (4,) * 5


def cards(rules):
    """Each way to fill the boxes that matter: its own, another upper one, and the lower ones."""
    groups = [["fours"], ["ones"], ["twos", "threes", "fives", "sixes"], ["full-house"], ["chance"]]
    named = {box for group in groups for box in group}
    groups.append([box.id for box in rules.boxes if box.id not in named])
    for five, *filled in product((0, 50), *[(False, True)] * len(groups)):
        taken = {
            box
            for group, is_filled in zip(groups, filled, strict=True)
            for box in group
            if is_filled
        }
        points = [0 if box.id in taken else None for box in rules.boxes]
        points[rules.all_alike_boxes[0]] = five
        if None in points:
            yield Card(rules, tuple(points))


@pytest.mark.parametrize("rules", classic_rules, ids=str)
def test_every_claim_in_the_line_is_true(rules):
    for card in cards(rules):
        state = State((card,), 0, FOURS, 0)
        line, offers = extra_note(state), {each.box: each for each in state.placements}
        still_open = {box for box, points in enumerate(card.points) if points is None}
        earned = card.after(state.placements[0]).extra_bonus
        assert line.startswith(f"Extra Yahtzee: +{earned}!") == (earned > 0)
        assert ("holds 0" in line) == (rules.extra_bonus > 0 and not card.armed)
        line, reason = line.replace(", as Fours is already filled", ""), line
        assert (line != reason) == (card.armed and not earned)
        assert ("give no bonus" in line) == (rules.extra_bonus == 0)
        pays = any(offer.points > rules.boxes[box].points(FOURS) for box, offer in offers.items())
        assert ("joker" in line or "the most that it can" in line) == pays
        named = {box for box in still_open | {3} if box_name(rules.boxes[box].id) in line}
        if "any open box" in line:
            assert (set(offers), named) == (still_open, set())
        elif "any open lower box" in line:
            assert (set(offers), named) == (still_open & set(rules.lower), set())
        elif "upper box, as a 0" in line:
            assert set(offers) == still_open <= set(rules.upper)
            assert not any(offer.points for offer in offers.values())
        else:
            assert len(named) == 1
            assert set(offers) == named


@pytest.mark.parametrize("rules", classic_rules, ids=str)
def test_other_dice_get_no_line(rules):
    assert extra_note(State((Card.empty(rules),), 0, FOURS, 0)) == ""
    assert extra_note(State((next(cards(rules)),), 0, (4, 4, 4, 4, 5), 0)) == ""

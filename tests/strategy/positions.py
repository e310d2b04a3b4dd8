"""Random positions, and a turn solved by brute force to compare with."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

from hypothesis import strategies as st

from game.engine.card import Card
from game.engine.dice import FACES
from game.engine.state import Keep, Score, State
from tests.support import solved_rules


def random_dice(chooser, count=5):
    """Dice from few faces, so that sets and five alike are common."""
    return tuple(chooser.choices(chooser.sample(FACES, chooser.randint(1, 6)), k=count))


def random_card(rules, turns, chooser):
    card = Card.empty(rules)
    for _ in range(turns):
        placements = card.placements(random_dice(chooser, rules.dice))
        best = max(placements, key=lambda placement: placement.points)
        card = card.after(chooser.choice([best, *placements]))
    return card


@st.composite
def states(draw, players=(1,), turns_left=None, among=solved_rules):
    """A state in mid-turn, under any of these rules."""
    rules = draw(st.sampled_from(among))
    chooser = random.Random(draw(st.integers(0, 2**32)))
    count = chooser.choice(players)
    seat = chooser.randrange(count)
    turns = len(rules.boxes) - (turns_left or chooser.randint(1, len(rules.boxes)))
    cards = tuple(random_card(rules, turns + (each < seat), chooser) for each in range(count))
    return State(cards, seat, random_dice(chooser, rules.dice), chooser.randrange(3))


@cache
def throws(count):
    """Each way that `count` dice can land, with its chance."""
    ways = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))
    return [(dice, number / 6**count) for dice, number in ways.items()]


def brute_force(card, worth):
    """A function from dice and rolls left to the value of every legal move."""

    @cache
    def keep_value(faces, rolls_left):
        falls = throws(card.rules.dice - len(faces))
        rolls = [(tuple(sorted(faces + more)), chance) for more, chance in falls]
        return sum(chance * best(dice, rolls_left - 1) for dice, chance in rolls)

    @cache
    def best(dice, rolls_left):
        return max(moves(dice, rolls_left).values())

    def moves(dice, rolls_left):
        values = {
            Score(card.rules.boxes[p.box].id): worth(card.after(p, rolls_left))
            for p in card.placements(dice)
        }
        for size in range(len(dice) if rolls_left else 0):
            values |= {Keep(k): keep_value(k, rolls_left) for k in combinations(sorted(dice), size)}
        return values

    worth = cache(worth)
    return moves

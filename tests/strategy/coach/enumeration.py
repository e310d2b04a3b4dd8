"""A turn worked out from every ordered throw, with none of the game's own search or lattice."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from game.engine.state import Keep
from tools.harness.games import decisions, shipped_table

FACES = range(1, 7)
ROLLS = list(combinations_with_replacement(FACES, 5))
KEEPS = [keep for size in range(5) for keep in combinations_with_replacement(FACES, size)]
ROLL_AT = {roll: at for at, roll in enumerate(ROLLS)}
KEEP_AT = {keep: at for at, keep in enumerate(KEEPS)}
TIE = 1e-11


@cache
def throws():
    """For each keep, the chance of each roll."""
    matrix = np.zeros((len(KEEPS), len(ROLLS)))
    for at, keep in enumerate(KEEPS):
        for more in product(FACES, repeat=5 - len(keep)):
            matrix[at, ROLL_AT[tuple(sorted(keep + more))]] += 6.0 ** -len(more)
    return matrix


@cache
def choices():
    """For each roll its keeps, in the order in which equal ones are preferred."""
    keeps = [[keep for size in range(5) for keep in combinations(roll, size)] for roll in ROLLS]
    ordered = [sorted(each, key=lambda keep: (len(keep), keep), reverse=True) for each in keeps]
    return np.array([[KEEP_AT[keep] for keep in each] for each in ordered])


class Enumerated:
    def __init__(self, card):
        table = shipped_table(card.rules)
        self.worth = worth = cache(lambda placement: table.expected(card.after(placement)))
        self.best = []
        for roll in ROLLS:
            most = max(map(worth, card.placements(roll)))
            self.best.append(next(p for p in card.placements(roll) if worth(p) >= most - TIE))
        stopping = np.array([worth(placement) for placement in self.best])
        rolling = (throws() @ stopping)[choices()]
        most = np.maximum(stopping, rolling.max(axis=1))
        keeps = choices()[np.arange(len(ROLLS)), (rolling >= most[:, None] - TIE).argmax(axis=1)]
        stops = (stopping >= most - TIE)[:, None]
        self.last_roll = np.where(stops, np.eye(len(ROLLS)), throws()[keeps])

    def endings(self, state, move):
        """The chance of each pair of final dice and placement."""
        if not isinstance(move, Keep):
            return Counter({(tuple(sorted(state.dice)), state.placement(move)): 1})
        chances = throws()[KEEP_AT[move.faces]]
        if state.rolls_left == 2:
            chances = chances @ self.last_roll
        return Counter({(ROLLS[at], self.best[at]): chances[at] for at in chances.nonzero()[0]})


enumerated = lru_cache(4)(Enumerated)


@cache
def positions(rules, levels, games):
    """Each decision in seeded solo games, with the move that was made."""
    return [
        (state, move)
        for level in levels
        for game in range(games)
        for state, move, _after in decisions(rules, [level], f"{level}/{game}")
    ]

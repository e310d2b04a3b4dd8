"""One turn, solved exactly for any way of valuing the card that it leaves."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter

from game.engine.card import Card
from game.engine.dice import FACES, Dice, all_rolls
from game.engine.rules import Placement, Rules
from game.engine.state import Keep, Move, Score, State
from game.strategy.evaluators import evaluator
from game.strategy.keeps import Lattice, keeps_of, lattice
from game.strategy.table import Table

_TIE = 1e-11  # Values this close differ only by rounding.
_ROLLS_AT_A_TIME, _BOXES_AT_A_TIME, _LAYERS_AT_A_TIME = 32, 13, 4

Worth = Callable[[Card], Sequence[float]]
"""What a card is worth after scoring: with no roll saved, with one, and so on.

The last value also stands for any more rolls, so without saved rolls there is just one.
"""


class Turn:
    """Best play for one turn on `card`.

    Work is done on demand and kept: a box is chosen without valuing any keep.
    """

    def __init__(self, card: Card, worth: Worth) -> None:
        self.card = card
        self._lattice = lattice(card.rules.dice)
        self._worth = worth
        self._placements = partial(card.rules.placements, card.filled, card.armed)
        self._placed: dict[Placement, Sequence[float]] = {}
        self._stops: list[list[float]] = []
        """By rolls left: each roll's value if it is scored."""
        self._layers: list[list[float]] = []

    def moves(self, dice: Dice, rolls_left: int) -> list[tuple[Move, float]]:
        """Every legal move with its value, best first.

        Equal moves have the very same value. Among them boxes come first, then larger keeps.
        """
        boxes = self.card.rules.boxes
        moves: list[tuple[Move, float]] = [
            (Score(boxes[placement.box].id), self.worth(placement, rolls_left))
            for placement in self.card.placements(dice)
        ]
        if rolls_left:
            sets, layer = self._lattice.sets, self._layer(rolls_left - 1)
            moves += [(Keep(sets[keep]), layer[keep]) for keep in keeps_of(tuple(sorted(dice)))]
        return _ranked(moves)

    def value(self, dice: Dice, rolls_left: int) -> float:
        """The value of the best move. With no dice, the value of the turn before its first roll."""
        if not dice:
            return self._layer(rolls_left - 1)[-1]
        if not rolls_left:
            return self._best_worth(dice, 0)
        return self._layer(rolls_left)[self._lattice.number[tuple(sorted(dice))]]

    def is_solved(self, rolls_left: int) -> bool:
        """Whether the moves with so many rolls left have been worked out already."""
        return rolls_left <= len(self._layers)

    def worth(self, placement: Placement, rolls_left: int) -> float:
        """The value of ending the turn with this placement."""
        if placement not in self._placed:
            self._placed[placement] = self._worth(self.card.after(placement))
        worths = self._placed[placement]
        return worths[rolls_left] if rolls_left < len(worths) else worths[-1]

    def outcomes(self, keep: Keep, rolls_left: int) -> list[tuple[Dice, Placement, float]]:
        """How the turn ends when `keep` is made with `rolls_left` and best play follows.

        Each entry has the final dice, where they are scored and its chance; likeliest first.
        """
        ends: dict[tuple[Dice, Placement], float] = defaultdict(float)
        keeps = {self._lattice.number[keep.faces]: 1.0}
        for left in range(rolls_left - 1, -1, -1):
            rolls, keeps = _rolled(self._lattice, keeps), defaultdict(float)
            for roll, chance in rolls.items():
                best = self._best_keep(roll, left)
                if best is None:
                    ends[self._lattice.sets[roll], self._best_placement(roll, left)] += chance
                else:
                    keeps[best] += chance
        return [(*end, ends[end]) for end in sorted(ends, key=ends.__getitem__, reverse=True)]

    def endings(self, dice: Dice, rolls_left: int) -> dict[Placement, float]:
        """The chance of each placement under best play from these dice, or from no dice yet."""
        move = self.moves(dice, rolls_left)[0][0] if dice else Keep(())
        if isinstance(move, Score):
            box = self.card.rules.index[move.box]
            return {
                placement: 1.0 for placement in self.card.placements(dice) if placement.box == box
            }
        chances: dict[Placement, float] = defaultdict(float)
        for _, placement, chance in self.outcomes(move, rolls_left):
            chances[placement] += chance
        return dict(chances)

    def _best_keep(self, roll: int, rolls_left: int) -> int | None:
        """The keep that `moves` puts first, or None if it puts a box first."""
        enough = self._layer(rolls_left)[roll] - _TIE
        if self._stops[rolls_left][roll] >= enough:
            return None
        layer = self._layers[rolls_left - 1]
        return next(keep for keep in keeps_of(self._lattice.sets[roll]) if layer[keep] >= enough)

    def _best_placement(self, roll: int, rolls_left: int) -> Placement:
        """The placement that `moves` puts first among this roll's boxes."""
        enough = self._stops[rolls_left][roll] - _TIE
        placements = self._placements(self._lattice.sets[roll])
        return next(each for each in placements if self.worth(each, rolls_left) >= enough)

    def _best_worth(self, dice: Dice, rolls_left: int) -> float:
        return max([self.worth(each, rolls_left) for each in self._placements(dice)])

    def _layer(self, rolls_left: int) -> list[float]:
        """By number: each roll's value with `rolls_left`, then each keep's mean over such rolls."""
        layers, stops, links = self._layers, self._stops, self._lattice
        while len(layers) <= rolls_left:
            is_new = not layers or self.card.rules.saves_rolls
            stops.append(self._scored(len(layers)) if is_new else stops[0])
            best = _best_subsets(links, stops[-1], layers[-1]) if layers else stops[0].copy()
            layers.append(with_keeps(links, best))
        return layers[rolls_left]

    def _scored(self, rolls_left: int) -> list[float]:
        """The value of each roll's best placement."""
        rules, columns = self.card.rules, []
        for box in rules.usable(self.card.filled):
            placements, of_each_roll = offers(rules, box)
            columns.append(of_each_roll([self.worth(each, rolls_left) for each in placements]))
        values = list(map(max, columns[0], *columns))
        for face in FACES:  # Only a Yahtzee is placed differently from card to card.
            dice = (face,) * rules.dice
            values[self._lattice.number[dice]] = self._best_worth(dice, rolls_left)
        return values


@lru_cache(maxsize=80)  # Enough for every turn of a two-player game under review.
def best_average(table: Table, card: Card) -> Turn:
    """The turn that makes the most of the expected final score."""
    return Turn(card, table.by_saved_rolls)


async def warm_up(table: Table) -> None:
    """Fill, in small steps, the caches that every turn uses."""
    rules = table.rules
    lattice(rules.dice)
    for number, roll in enumerate(all_rolls(rules.dice)):
        if number % _ROLLS_AT_A_TIME == 0:
            await asyncio.sleep(0)
        rules.plain_points(roll)
        keeps_of(roll)
    await asyncio.sleep(0)
    await think_ahead(table, State.new(rules, 1))
    best_average(table, Card.empty(rules)).value((), rules.rolls)
    await asyncio.sleep(0)


async def think_ahead(table: Table, state: State) -> None:
    """Solve a turn in small steps, where at one go it would hold the page up."""
    rules, turn = state.rules, best_average(table, state.card)
    if evaluator(rules).is_exact or turn.is_solved(state.rolls_left):
        return
    for count, box in enumerate(rules.usable(state.card.filled), 1):
        for placement in offers(rules, box)[0]:
            turn.worth(placement, 0)
        if count % _BOXES_AT_A_TIME == 0:
            await asyncio.sleep(0)
    for rolls in range(1, state.rolls_left + 1):
        turn.value((), rolls)
        if rolls % _LAYERS_AT_A_TIME == 0:
            await asyncio.sleep(0)


@cache
def offers(rules: Rules, box: int) -> tuple[list[Placement], Callable[[list[float]], list[float]]]:
    """A box's placements without a joker, and what gives each roll the value of its own one."""
    points = [rules.plain_points(dice)[box] for dice in all_rolls(rules.dice)]
    picks = {each: pick for pick, each in enumerate(dict.fromkeys(points))}
    return [Placement(box, each) for each in picks], itemgetter(*map(picks.__getitem__, points))


def with_keeps(links: Lattice, values: list[float]) -> list[float]:
    """Extend the rolls' values with each keep's: the mean of the sets with one die more."""
    for a, b, c, d, e, f in links.larger[links.rolls :]:
        values.append((values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6)
    return values


def _best_subsets(links: Lattice, stops: list[float], layer: list[float]) -> list[float]:
    """For each roll, the best among its value in `stops` and those of its keeps in `layer`."""
    best, larger = stops + layer[links.rolls :], links.larger
    for keep in range(len(best) - 1, links.rolls - 1, -1):
        value = best[keep]
        for more in larger[keep]:
            if value > best[more]:
                best[more] = value
    return best[: links.rolls]


def _rolled(links: Lattice, keeps: dict[int, float]) -> dict[int, float]:
    """The chance of each roll, given the chance of each keep."""
    larger = links.larger
    chances = [0.0] * len(larger)
    for keep, chance in keeps.items():
        chances[keep] = chance
    for keep in range(len(larger) - 1, links.rolls - 1, -1):
        if share := chances[keep] / len(FACES):
            for more in larger[keep]:
                chances[more] += share
    return {roll: chance for roll, chance in enumerate(chances[: links.rolls]) if chance}


def _ranked(moves: list[tuple[Move, float]]) -> list[tuple[Move, float]]:
    """Best first; moves that differ only by rounding get one value and stay in the given order."""
    levelled, level = {}, float("inf")
    for value in sorted({value for _, value in moves}, reverse=True):
        level = levelled[value] = value if value < level - _TIE else level
    return sorted([(move, levelled[value]) for move, value in moves], key=lambda pair: -pair[1])

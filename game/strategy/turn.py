"""One turn, solved exactly for any way of valuing the card that it leaves."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache

from game.engine.card import Card
from game.engine.dice import ALL_ROLLS, FACES, ROLLS, Dice, five_alike
from game.engine.rules import Placement, Rules
from game.engine.state import Keep, Move, Score
from game.strategy.keeps import keeps_of, lattice
from game.strategy.table import Table

_TIE = 1e-11  # Values this close differ only by rounding.
_ROLL_COUNT = len(ALL_ROLLS)
_ALIKE = [roll for roll, dice in enumerate(ALL_ROLLS) if five_alike(dice)]


class Turn:
    """Best play for one turn on `card`, where `worth` values the card after scoring.

    Work is done on demand and kept: a box is chosen without valuing any keep.
    """

    def __init__(self, card: Card, worth: Callable[[Card], float]) -> None:
        self.card = card
        self._worth = worth
        self._placed: dict[Placement, float] = {}
        self._layers: list[list[float]] = []

    def moves(self, dice: Dice, rolls_left: int) -> list[tuple[Move, float]]:
        """Every legal move with its value, best first.

        Equal moves have the very same value. Among them boxes come first, then larger keeps.
        """
        boxes = self.card.rules.boxes
        moves: list[tuple[Move, float]] = [
            (Score(boxes[placement.box].id), self.worth(placement))
            for placement in self.card.placements(dice)
        ]
        if rolls_left:
            sets, layer = lattice().sets, self._layer(rolls_left - 1)
            moves += [(Keep(sets[keep]), layer[keep]) for keep in keeps_of(_number(dice))]
        return _ranked(moves)

    def value(self, dice: Dice, rolls_left: int) -> float:
        """The value of the best move. With no dice, the value of the turn before its first roll."""
        if not dice:
            return self._layer(ROLLS - 1)[-1]
        if not rolls_left:
            return max(map(self.worth, self.card.placements(dice)))
        return self._layer(rolls_left)[_number(dice)]

    def worth(self, placement: Placement) -> float:
        """The value of ending the turn with this placement."""
        if placement not in self._placed:
            self._placed[placement] = self._worth(self.card.after(placement))
        return self._placed[placement]

    def outcomes(self, keep: Keep, rolls_left: int) -> list[tuple[Dice, Placement, float]]:
        """How the turn ends when `keep` is made with `rolls_left` and best play follows.

        Each entry has the final dice, where they are scored and its chance; likeliest first.
        """
        ends: dict[int, float] = defaultdict(float)
        keeps = {_number(keep.faces): 1.0}
        for left in range(rolls_left - 1, -1, -1):
            rolls, keeps = _rolled(keeps), defaultdict(float)
            for roll, chance in rolls.items():
                best = self._best_keep(roll, left)
                if best is None:
                    ends[roll] += chance
                else:
                    keeps[best] += chance
        likeliest = sorted(ends, key=ends.__getitem__, reverse=True)
        return [(ALL_ROLLS[roll], self._best_placement(roll), ends[roll]) for roll in likeliest]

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
        if self._layers[0][roll] >= enough:
            return None
        layer = self._layers[rolls_left - 1]
        return next(keep for keep in keeps_of(roll) if layer[keep] >= enough)

    def _best_placement(self, roll: int) -> Placement:
        """The placement that `moves` puts first among this roll's boxes."""
        enough = self._layers[0][roll] - _TIE
        return next(p for p in self.card.placements(ALL_ROLLS[roll]) if self.worth(p) >= enough)

    def _layer(self, rolls_left: int) -> list[float]:
        """By number: each roll's value with `rolls_left`, then each keep's mean over such rolls."""
        layers = self._layers
        while len(layers) <= rolls_left:
            layers.append(with_keeps(_best_subsets(layers[-1]) if layers else self._scored()))
        return layers[rolls_left]

    def _scored(self) -> list[float]:
        """The value of each roll's best placement."""
        columns = []
        for written, (offers, picks) in zip(
            self.card.points, _offers(self.card.rules), strict=True
        ):
            if written is None:
                worths = [self.worth(placement) for placement in offers]
                columns.append([worths[pick] for pick in picks])
        values = list(map(max, columns[0], *columns))
        for roll in _ALIKE:  # Only five alike is placed differently from card to card.
            values[roll] = self.value(ALL_ROLLS[roll], 0)
        return values


@lru_cache(maxsize=64)  # Enough for every turn of a two-player game under review.
def best_average(table: Table, card: Card) -> Turn:
    """The turn that makes the most of the expected final score."""
    return Turn(card, table.expected)


def _number(dice: Dice) -> int:
    """The number of these dice, in any order, in the lattice."""
    return lattice().number[tuple(sorted(dice))]


@cache
def _offers(rules: Rules) -> list[tuple[list[Placement], list[int]]]:
    """For each box: its different placements on an empty card, and which of them each roll has."""
    offers, empty = [], Card.empty(rules)
    for column in zip(*(empty.placements(dice) for dice in ALL_ROLLS), strict=True):
        picks = {placement: pick for pick, placement in enumerate(dict.fromkeys(column))}
        offers.append((list(picks), [picks[placement] for placement in column]))
    return offers


def with_keeps(values: list[float]) -> list[float]:
    """Extend the rolls' values with each keep's: the mean of the sets with one die more."""
    for a, b, c, d, e, f in lattice().larger[_ROLL_COUNT:]:
        values.append((values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6)
    return values


def _best_subsets(layer: list[float]) -> list[float]:
    """For each roll, the best value among itself and its keeps."""
    best = layer.copy()
    larger = lattice().larger
    for keep in range(len(best) - 1, _ROLL_COUNT - 1, -1):
        value = best[keep]
        for more in larger[keep]:
            if value > best[more]:
                best[more] = value
    return best[:_ROLL_COUNT]


def _rolled(keeps: dict[int, float]) -> dict[int, float]:
    """The chance of each roll, given the chance of each keep."""
    larger = lattice().larger
    chances = [0.0] * len(larger)
    for keep, chance in keeps.items():
        chances[keep] = chance
    for keep in range(len(larger) - 1, _ROLL_COUNT - 1, -1):
        if share := chances[keep] / len(FACES):
            for more in larger[keep]:
                chances[more] += share
    return {roll: chance for roll, chance in enumerate(chances[:_ROLL_COUNT]) if chance}


def _ranked(moves: list[tuple[Move, float]]) -> list[tuple[Move, float]]:
    """Best first; moves that differ only by rounding get one value and stay in the given order."""
    levelled, level = {}, float("inf")
    for value in sorted({value for _, value in moves}, reverse=True):
        level = levelled[value] = value if value < level - _TIE else level
    return sorted([(move, levelled[value]) for move, value in moves], key=lambda pair: -pair[1])

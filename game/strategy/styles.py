"""How the weaker levels misjudge a game, in the ways that people do."""

from hashlib import blake2b
from typing import NamedTuple

from game.engine.boxes import ALL_ALIKE_KINDS, kind_of
from game.engine.card import Card
from game.engine.dice import Dice
from game.engine.state import Keep, Move, State
from game.strategy.table import Table

DECENT = 12  # Points that tempt a player to stop rolling.
HIGH = 5  # A face that looks too good to throw away.
MADE = 25  # Points that nobody throws away to chase a Yahtzee.


class Style(NamedTuple):
    """A player's blind spots."""

    foresight: float  # How much later turns count beside points now, from 0 to 1.
    neglect: float  # How far it underrates the upper boxes and their bonus, from 0 to 1.
    chase: float  # The points by which it overrates going for a Yahtzee.
    cling: float  # The points by which it overrates holding on to each odd high die.
    haste: float  # The points by which it overrates stopping on a decent combination.
    whim: float  # The most by which it over- or underrates a box, anew each turn.
    rolls_ahead: int  # How many rolls it plans for.
    worst_slip: float  # A move that loses more points than this is one it sees through.

    def worth(self, table: Table, card: Card) -> list[float]:
        """What a card just scored on seems to be worth, by saved rolls."""
        now = card.total - self.neglect * (card.upper + card.upper_bonus)
        whim = self.whim * _mood(card.filled)
        return [now + self.foresight * later + whim for later in table.to_come(card)]

    def lure(self, state: State, move: Move) -> float:
        """The points by which a move is overrated."""
        if isinstance(move, Keep):
            high = [face for face in move.faces if face >= HIGH and move.faces.count(face) == 1]
            rest = tuple(face for face in move.faces if face not in high)
            chase = self.chase if _chases(state, rest) else 0
            return chase + self.cling * len(high)
        box, points, _extra = state.placement(move)
        if not points:
            return -2 * self.whim  # No whim makes a zero look better than points.
        # Only a combination tempts anyone to stop: Chance and upper boxes plainly gain by a roll.
        made = box in state.rules.lower and kind_of(move.box) != "chance"
        one_short = _most_alike(state.dice) == state.rules.dice - 1
        return self.haste if state.rolls_left and made and points >= DECENT and not one_short else 0


STYLES = {
    "easy": Style(
        foresight=0.0,
        neglect=0.8,
        chase=25,
        cling=2,
        haste=35,
        whim=5,
        rolls_ahead=1,
        worst_slip=22,
    ),
    "medium": Style(
        foresight=0.3, neglect=0.35, chase=6, cling=0, haste=6, whim=4, rolls_ahead=1, worst_slip=12
    ),
    "hard": Style(
        foresight=0.63, neglect=0.15, chase=2, cling=0, haste=2, whim=2, rolls_ahead=2, worst_slip=8
    ),
}


def _chases(state: State, keep: Dice) -> bool:
    """Whether a keep is the largest set, breaks up nothing good, and more of it could still pay."""
    if len(set(keep)) != 1 or len(keep) < max(2, _most_alike(state.dice)):
        return False
    if any(placement.points >= MADE for placement in state.placements):
        return False
    card = state.card
    return card.armed or card.can_use(*ALL_ALIKE_KINDS) or card.wants(keep[0])


def _most_alike(dice: Dice) -> int:
    """How many dice show the commonest face."""
    return max(map(dice.count, dice))


def _mood(filled: int) -> float:
    """A number from -1 to 1 that looks random, but is always the same for the same boxes."""
    return blake2b((filled % 2**32).to_bytes(4), digest_size=1).digest()[0] / 127.5 - 1

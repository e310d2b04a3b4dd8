"""The state of a game, and the events that change it. Applying an event is pure."""

from functools import cache
from typing import NamedTuple

from game.engine.card import Card
from game.engine.dice import FACES, NONE_HELD, Dice, Holds, all_alike, all_rolls, digits
from game.engine.errors import IllegalError
from game.engine.rules import Placement, Rules

MAX_PLAYERS = 6
MAX_SEATS = 8
"""Only the score pad has more than MAX_PLAYERS."""
_FACES = frozenset(FACES)


class Roll(NamedTuple):
    """A roll: all the faces afterwards, in screen order, and which of them were held."""

    faces: Dice
    held: Holds = NONE_HELD


class Score(NamedTuple):
    """Scoring the dice in the box with this id."""

    box: str

    @property
    def name(self) -> str:
        """The move's name, such as `score:chance`."""
        return f"score:{self.box}"


class Entry(NamedTuple):
    """A whole turn played with real dice: the box, and either the final dice or its points."""

    box: str
    dice: Dice = ()
    points: int | None = None
    lane: int | None = None
    """Whose turn it was, by their lane, which no change of seats alters. None for the mover."""


class Keep(NamedTuple):
    """The decision to keep these faces (ascending, and not all) and roll the other dice."""

    faces: Dice

    @property
    def name(self) -> str:
        """The move's name, such as `keep:266`."""
        return f"keep:{digits(self.faces)}"


Event = Roll | Score | Entry
Move = Keep | Score


class State(NamedTuple):
    """Every card, whose turn it is, and that turn's dice (none before its first roll)."""

    cards: tuple[Card, ...]
    seat: int
    dice: Dice
    rolls_left: int

    @classmethod
    def new(cls, rules: Rules, players: int) -> "State":
        """The state before anyone has rolled."""
        if not 1 <= players <= MAX_SEATS:
            raise IllegalError("player-count", count=players)
        return cls.before_roll((Card.empty(rules),) * players)

    @classmethod
    def before_roll(cls, cards: tuple[Card, ...], seat: int = 0) -> "State":
        """The state as a seat's turn begins."""
        return cls(cards, seat, (), cards[seat].rolls)

    @property
    def card(self) -> Card:
        """The card of the player whose turn it is."""
        return self.cards[self.seat]

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.cards[0].rules

    @property
    def over(self) -> bool:
        """Whether every card is full."""
        return not any(None in card.points for card in self.cards)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total; more than one is a draw."""
        totals = [card.total for card in self.cards]
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    @property
    def placements(self) -> tuple[Placement, ...]:
        """Every legal way to score the dice on the table."""
        return self.card.placements(self.dice) if self.dice else ()

    def apply(self, event: Event) -> "State":
        """The state after `event`. Raises IllegalError if the rules forbid it."""
        if self.over:
            raise IllegalError("game-over")
        if isinstance(event, Roll):
            self._check_roll(event)
            return State(self.cards, self.seat, event.faces, self.rolls_left - 1)
        cards = list(self.cards)
        unused = self.rolls_left if isinstance(event, Score) else 0
        cards[self.seat] = self.card.after(self.placement(event), unused)
        return State.before_roll(tuple(cards), (self.seat + 1) % len(cards))

    def placement(self, event: Score | Entry) -> Placement:
        """What `event` writes on the card. Raises IllegalError if the rules forbid it."""
        box = self.rules.index.get(event.box)
        if box is None:
            raise IllegalError("unknown-box", text=event.box)
        if self.card.points[box] is not None:
            raise IllegalError("box-filled", box=event.box)
        if self.rules.in_order and None in self.card.points[:box]:
            raise IllegalError("out-of-order", box=event.box)
        if isinstance(event, Entry) and not event.dice:
            for placement in possible_placements(self.card, box):
                if placement.points == event.points:
                    return placement
            raise IllegalError("impossible-points", box=event.box, points=event.points)
        dice = event.dice if isinstance(event, Entry) else self.dice
        if not dice:
            raise IllegalError("roll-first")
        check_dice(self.rules, dice)
        for placement in self.card.placements(dice):
            if placement.box == box:
                return placement
        raise IllegalError("joker-forbids", box=event.box)

    def _check_roll(self, roll: Roll) -> None:
        if not self.rolls_left:
            raise IllegalError("no-rolls-left")
        check_dice(self.rules, roll.faces)
        if not roll.held:
            return
        if not roll.held < frozenset(range(self.rules.dice)):
            raise IllegalError("all-held")
        if not self.dice:
            raise IllegalError("roll-first")
        if any(self.dice[slot] != roll.faces[slot] for slot in roll.held):
            raise IllegalError("held-die-changed")


def check_dice(rules: Rules, dice: Dice) -> None:
    """Raise IllegalError unless these are as many dice as the rules have."""
    if len(dice) != rules.dice or not _FACES.issuperset(dice):
        raise IllegalError("bad-dice", text=digits(dice), count=rules.dice)


def possible_placements(card: Card, box: int) -> list[Placement]:
    """One placement for each score that some roll could put in an open box, lowest first.

    It carries the extra bonus only where nothing but a Yahtzee gives those points.
    """
    # Only a Yahtzee is ever worth more or less on one card than on another.
    found = {Placement(box, points) for points in _ordinary_points(card.rules, box)}
    for face in FACES:
        found |= {each for each in card.placements((face,) * card.rules.dice) if each.box == box}
    return [p for p in sorted(found) if not (p.extra and p._replace(extra=0) in found)]


@cache
def _ordinary_points(rules: Rules, box: int) -> set[int]:
    return {rules.boxes[box].points(dice) for dice in all_rolls(rules.dice) if not all_alike(dice)}

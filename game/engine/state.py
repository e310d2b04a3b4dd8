"""The state of a game, and the events that change it. Applying an event is pure."""

from functools import cache
from typing import NamedTuple

from game.engine.card import Card
from game.engine.dice import (
    ALL_ROLLS,
    DICE,
    FACES,
    NONE_HELD,
    ROLLS,
    Dice,
    Holds,
    are_dice,
    digits,
    five_alike,
)
from game.engine.errors import IllegalError
from game.engine.rules import Placement, Rules

MAX_PLAYERS = 6


class Roll(NamedTuple):
    """A roll: all five faces afterwards, in screen order, and which of them were held."""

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
    """The decision to keep these faces (ascending, at most four) and roll the other dice."""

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
    seat: int = 0
    dice: Dice = ()
    rolls_left: int = ROLLS

    @classmethod
    def new(cls, rules: Rules, players: int) -> "State":
        """The state before anyone has rolled."""
        if not 1 <= players <= MAX_PLAYERS:
            raise IllegalError("player-count", count=players)
        return cls((Card.empty(rules),) * players)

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
        cards[self.seat] = self.card.after(self.placement(event))
        return State(tuple(cards), (self.seat + 1) % len(cards))

    def placement(self, event: Score | Entry) -> Placement:
        """What `event` writes on the card. Raises IllegalError if the rules forbid it."""
        box = self.rules.index.get(event.box)
        if box is None:
            raise IllegalError("unknown-box", text=event.box)
        if self.card.points[box] is not None:
            raise IllegalError("box-filled", box=event.box)
        if isinstance(event, Entry) and not event.dice:
            for placement in possible_placements(self.card, box):
                if placement.points == event.points:
                    return placement
            raise IllegalError("impossible-points", box=event.box, points=event.points)
        dice = event.dice if isinstance(event, Entry) else self.dice
        if not are_dice(dice):
            raise (
                IllegalError("bad-dice", text=digits(dice)) if dice else IllegalError("roll-first")
            )
        for placement in self.card.placements(dice):
            if placement.box == box:
                return placement
        raise IllegalError("joker-forbids", box=event.box)

    def _check_roll(self, roll: Roll) -> None:
        if not self.rolls_left:
            raise IllegalError("no-rolls-left")
        if not are_dice(roll.faces) or len(roll.held) != len(roll.faces):
            raise IllegalError("bad-dice", text=digits(roll.faces))
        if all(roll.held):
            raise IllegalError("all-held")
        if not any(roll.held):
            return
        if not self.dice:
            raise IllegalError("roll-first")
        for before, after, held in zip(self.dice, roll.faces, roll.held, strict=True):
            if held and before != after:
                raise IllegalError("held-die-changed")


def possible_placements(card: Card, box: int) -> list[Placement]:
    """One placement for each score that some roll could put in an open box, lowest first.

    It carries the extra bonus only where nothing but five alike gives those points.
    """
    # Only five alike is ever worth more or less on one card than on another.
    found = {Placement(box, points) for points in _ordinary_points(card.rules, box)}
    found |= {p for face in FACES for p in card.placements((face,) * DICE) if p.box == box}
    return [p for p in sorted(found) if not (p.extra and p._replace(extra=0) in found)]


@cache
def _ordinary_points(rules: Rules, box: int) -> set[int]:
    return {rules.boxes[box].points(dice) for dice in ALL_ROLLS if not five_alike(dice)}

"""Positions as text: `position=CARD/DICE/ROLLS_LEFT[&rules=ID][&extras=N][&vs=CARD]...`."""

from collections.abc import Mapping
from functools import cache

from game.engine.card import Card
from game.engine.dice import ALL_ROLLS, DICE, FACES, ROLLS, Dice, are_dice, digits
from game.engine.errors import IllegalError, MalformedError
from game.engine.rules import OFFICIAL, RULES, Rules
from game.engine.state import State


def read_rules(text: str) -> Rules:
    """The rule set with this id."""
    if text not in RULES:
        raise MalformedError("unknown-rules", text=text, choices=", ".join(RULES))
    return RULES[text]


def read_number(text: str) -> int:
    """A whole number of at most three digits."""
    if not (text.isascii() and text.isdigit() and len(text) <= 3):
        raise MalformedError("not-a-number", text=text)
    return int(text)


def read_dice(text: str) -> Dice:
    """Five faces written side by side."""
    dice = tuple(["123456".find(character) + 1 for character in text])
    if not are_dice(dice):
        raise MalformedError("bad-dice", text=text)
    return dice


def read_position(fields: Mapping[str, str]) -> State:
    """The state that a position link's fields describe, with seat 0 to move."""
    rules = read_rules(fields.get("rules", OFFICIAL.id))
    parts = [part.strip() for part in fields["position"].split("/")]
    if len(parts) != 3:
        raise MalformedError("position-shape")
    cards = [_read_card(rules, parts[0], fields.get("extras", "0"))]
    dice = read_dice(parts[1])
    if parts[2] not in map(str, range(ROLLS)):
        raise MalformedError("bad-rolls-left", text=parts[2])
    if not cards[0].turns_left:
        raise IllegalError("card-full")
    if "vs" in fields:
        cards.append(_read_card(rules, fields["vs"], fields.get("vs-extras", "0")))
        mine, theirs = (card.turns_played for card in cards)
        if theirs - mine not in (0, 1):
            raise IllegalError("uneven-cards", mine=mine, theirs=theirs)
    return State(tuple(cards), 0, dice, int(parts[2]))


def position_fields(state: State) -> dict[str, str]:
    """The fields for a state in mid-turn, as its mover sees it. Only a lone opponent is kept."""
    fields = {"position": f"{_card_text(state.card)}/{digits(state.dice)}/{state.rolls_left}"}
    if state.rules is not OFFICIAL:
        fields["rules"] = state.rules.id
    if state.card.extras:
        fields["extras"] = str(state.card.extras)
    if len(state.cards) == 2:
        other = state.cards[1 - state.seat]
        fields["vs"] = _card_text(other)
        if other.extras:
            fields["vs-extras"] = str(other.extras)
    return fields


def fields_text(fields: Mapping[str, str]) -> str:
    """Fields as they stand in a link's fragment."""
    return "&".join(f"{name}={value}" for name, value in fields.items())


@cache
def possible_points(rules: Rules, box: int) -> tuple[int, ...]:
    """Every score that the box can hold, ascending."""
    return tuple(sorted({rules.boxes[box].points(dice) for dice in ALL_ROLLS}))


def _card_text(card: Card) -> str:
    return ",".join("-" if points is None else str(points) for points in card.points)


def _read_card(rules: Rules, text: str, extras: str) -> Card:
    cells = [cell.strip() for cell in text.split(",")]
    if len(cells) != len(rules.boxes):
        raise MalformedError("box-count", count=len(cells), wanted=len(rules.boxes))
    points = tuple(None if cell == "-" else read_number(cell) for cell in cells)
    for box, value in enumerate(points):
        if value is not None and value not in possible_points(rules, box):
            raise IllegalError("impossible-points", box=rules.boxes[box].id, points=value)
    card = Card(rules, points, read_number(extras))
    if card.extras and not card.armed:
        raise IllegalError("extras-unearned")
    if card.extras and card.extras > (most := _room_for_extras(card)):
        raise IllegalError("too-many-extras", count=card.extras, most=most)
    return card


def _room_for_extras(card: Card) -> int:
    """How many filled boxes hold what an extra Yahtzee could have put there, early or late."""
    rules = card.rules
    earliest = 1 << rules.five_alike_box
    return sum(
        any(
            (box, points, rules.extra_bonus) in rules.placements(filled, True, (face,) * DICE)
            for face in FACES
            for filled in (earliest, card.filled & ~(1 << box))
        )
        for box, points in enumerate(card.points)
    )

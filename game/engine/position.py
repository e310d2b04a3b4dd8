"""Positions as text: `position=CARD/DICE/ROLLS_LEFT[&rules=ID][&extras=N][&vs=CARD]...`."""

from collections.abc import Mapping

from game.engine.card import Card
from game.engine.dice import FACES, Dice, digits
from game.engine.errors import IllegalError, MalformedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.engine.rules import Rules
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


def read_dice(text: str, count: int) -> Dice:
    """So many faces, written side by side."""
    dice = tuple(["123456".find(character) + 1 for character in text])
    if len(dice) != count or not all(dice):
        raise MalformedError("bad-dice", text=text, count=count)
    return dice


def read_position(fields: Mapping[str, str]) -> State:
    """The state that a position link's fields describe, with seat 0 to move."""
    rules = read_rules(fields.get("rules", OFFICIAL.id))
    parts = [part.strip() for part in fields["position"].split("/")]
    if len(parts) != 3:
        raise MalformedError("position-shape")
    card = _read_card(rules, parts[0], fields.get("extras", "0"))
    dice = read_dice(parts[1], rules.dice)
    left = _read_rolls(parts[2], rules.most_rolls_left(card.turns_played))
    if not card.turns_left:
        raise IllegalError("card-full")
    cards = [card._replace(saved=max(left + 1 - rules.rolls, 0))]
    if "vs" in fields:
        other = _read_card(rules, fields["vs"], fields.get("vs-extras", "0"))
        mine, theirs = card.turns_played, other.turns_played
        if theirs - mine not in (0, 1):
            raise IllegalError("uneven-cards", mine=mine, theirs=theirs)
        most_saved = rules.most_rolls_left(theirs) - rules.most_rolls_left(0)
        cards.append(other._replace(saved=_read_rolls(fields.get("vs-saved", "0"), most_saved)))
    return State(tuple(cards), 0, dice, left)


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
        if other.saved:
            fields["vs-saved"] = str(other.saved)
    return fields


def fields_text(fields: Mapping[str, str]) -> str:
    """Fields as they stand in a link's fragment."""
    return "&".join(f"{name}={value}" for name, value in fields.items())


def _card_text(card: Card) -> str:
    return ",".join("-" if points is None else str(points) for points in card.points)


def _read_rolls(text: str, most: int) -> int:
    if text not in map(str, range(most + 1)):
        raise MalformedError("bad-rolls-left", text=text, most=most)
    return int(text)


def _read_card(rules: Rules, text: str, extras: str) -> Card:
    cells = [cell.strip() for cell in text.split(",")]
    if len(cells) != len(rules.boxes):
        raise MalformedError("box-count", count=len(cells), wanted=len(rules.boxes))
    points = tuple(None if cell == "-" else read_number(cell) for cell in cells)
    for box, value in enumerate(points):
        if value is not None and value not in rules.possible_points(box):
            raise IllegalError("impossible-points", box=rules.boxes[box].id, points=value)
    card = Card(rules, points, read_number(extras))
    if rules.in_order and None in points[: card.turns_played]:
        raise IllegalError("out-of-order", box=rules.boxes[card.filled.bit_length() - 1].id)
    if card.extras and not card.armed:
        raise IllegalError("extras-unearned")
    if card.extras and card.extras > (most := _room_for_extras(card)):
        raise IllegalError("too-many-extras", count=card.extras, most=most)
    return card


def _room_for_extras(card: Card) -> int:
    """What extra Yahtzees could have earned, going by the boxes that one could have filled."""
    rules = card.rules
    earliest = sum(1 << box for box in rules.all_alike_boxes)
    return sum(
        times
        for box, (points, times) in enumerate(zip(card.points, rules.times, strict=True))
        if any(
            (box, points, rules.extra_bonus * times)
            in rules.placements(filled, True, (face,) * rules.dice)
            for face in FACES
            for filled in (earliest, card.filled & ~(1 << box))
        )
    )

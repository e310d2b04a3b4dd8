"""Dice that a player taps in, on the score pad and on the analysis board."""

from game.engine.dice import FACES, Dice
from game.engine.rules import Rules
from game.ui.actions.codec import Action
from game.ui.board.view import DiceRow, Keypad


class AddDie(Action):
    repeatable = True
    face: int


class RemoveDie(Action):
    """Take a die away. `count`, the number of dice, tells one removal from the next."""

    slot: int
    count: int


KEYPAD = Keypad(tuple(map(AddDie, FACES)))


def dice_after(rules: Rules, dice: Dice, tap: AddDie | RemoveDie) -> Dice:
    """The dice after one tap."""
    if isinstance(tap, AddDie):
        return (*dice, tap.face)[: rules.dice]
    return (*dice[: tap.slot], *dice[tap.slot + 1 :])


def removable(dice: Dice) -> DiceRow:
    """The dice on the table, where a tap takes one away."""
    return DiceRow(dice, actions=tuple(RemoveDie(slot, len(dice)) for slot in range(len(dice))))

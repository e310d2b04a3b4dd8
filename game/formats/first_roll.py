"""The roll that the loader makes for a visitor who does not wait for Python."""

from game.engine.dice import DICE, digits, seed_opening_with
from game.engine.position import read_dice
from game.formats.fields import field, parse, versioned
from game.model.game import Game

VERSION = 1


def game_after_first_roll(text: str) -> Game:
    """A first visitor's game, with that roll made and its dice held. Raises RefusedError."""
    roll = versioned(parse(text), VERSION)
    faces = read_dice(digits(tuple(field(roll, "faces", list))))
    game = Game.new(seed=seed_opening_with(faces)).roll()
    for slot, held in enumerate(field(roll, "held", list)[:DICE]):
        if held:
            game = game.toggle(slot)
    return game

"""The turn that the loader begins for a visitor who does not wait for Python."""

from datetime import date

from game.engine.dice import digits, seed_opening_with
from game.engine.errors import MalformedError
from game.engine.position import read_dice
from game.engine.rule_sets import OFFICIAL
from game.formats.address import read_fragment, read_options
from game.formats.fields import Fields, field, parse, typed, versioned
from game.formats.saves import read_game, write_game
from game.model.game import Game

VERSION = 2


def game_after_first_roll(text: str) -> Game:
    """The game with the loader's rolls made and its dice held. Raises RefusedError."""
    turn = versioned(parse(text), VERSION)
    if turn["version"] == 1:
        return _from_version_1(turn)
    game = _new_game(turn)
    for held in field(turn, "rolls", list):
        game = _holding(game, typed(held, list, "rolls")).roll()
    game = _holding(game, field(turn, "held", list))
    # By way of a save, which checks the id, the seed and the revision.
    return read_game(write_game(game._replace(revision=field(turn, "revision", int))))


def _new_game(turn: Fields) -> Game:
    address = field(turn, "address", str)
    link = read_fragment(address) if address.startswith("#") else {}
    if "challenge" in link:
        return _against(link["challenge"])._replace(id=field(turn, "id", str))
    if "daily" in link:
        return Game.daily(_day(link["daily"]))
    game = read_options(address).new_game(random_seed=field(turn, "seed", str))
    return game._replace(id=field(turn, "id", str))


def _against(code: str) -> Game:
    """An earlier release's loader began a challenge too."""
    from game.formats.links import read_code
    from game.formats.older_links import card_in_challenge

    challenge = read_code(code)
    card = card_in_challenge(challenge)
    return Game.against(challenge.record, card.caveat, card.person)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise MalformedError("bad-field", text="address") from error


def _holding(game: Game, slots: list[object]) -> Game:
    held = frozenset(slot for slot in range(game.state.rules.dice) if slot in slots)
    return game if held == game.held else game.holding(held)


def _from_version_1(roll: Fields) -> Game:
    """Version 1 had one roll of the first game, as five random faces with no seed."""
    faces = read_dice(digits(tuple(field(roll, "faces", list))), OFFICIAL.dice)
    held = field(roll, "held", list)
    game = Game.new(seed=seed_opening_with(faces)).roll()
    return _holding(game, [slot for slot, is_held in enumerate(held) if is_held])

"""Which game an address opens."""

from typing import NamedTuple

from game.app.address import Options
from game.app.fields import field, parse, versioned
from game.app.game import Game, new_id
from game.app.library import Library
from game.app.settings import Settings
from game.app.shelf import GAME, LAST, Shelf, checksum
from game.engine.dice import DICE, digits, seed_opening_with
from game.engine.position import fields_text, position_fields, read_dice, read_position
from game.engine.rules import RULES
from game.engine.state import Entry


class Opening(NamedTuple):
    """A game, and how the session should take it."""

    game: Game
    visiting: bool = False
    save: bool = True


def stored(game: Game) -> Opening:
    """A game from history: a finished one is only looked at, but a pad can always be corrected."""
    return Opening(game, visiting=game.state.over and game.mode != "pad")


def own_name(settings: Settings) -> str:
    """The name of the person who plays here, if the last set-up had only one."""
    names = [player.name for player in settings.players if player.human]
    return names[0] if len(names) == 1 else ""


def fresh(settings: Settings) -> Opening:
    """A game as the player last set one up. It is not stored before something happens in it."""
    return Opening(Game.new(settings.players, RULES[settings.rules]), save=False)


def after_early_roll(text: str) -> Opening:
    """The first game of a visitor who rolled, and perhaps held, before Python was ready."""
    roll = versioned(parse(text), 1)
    faces = read_dice(digits(tuple(field(roll, "faces", list))))
    game = Game.new(seed=seed_opening_with(faces)).roll()
    for slot, held in enumerate(field(roll, "held", list)[:DICE]):
        if held:
            game = game.toggle(slot)
    return Opening(game)


def from_options(options: Options, shelf: Shelf, *, reloaded: bool) -> Opening:
    """The game at this address; a new one if that has ended, unless this is a reload."""
    game = shelf.game_at(options.address)
    return Opening(game if game and (reloaded or not game.finished) else options.new_game())


async def last_game(library: Library, in_this_tab: str = "") -> Opening | None:
    """The game played last in this tab, or else in any. Raises RefusedError if it is unreadable."""
    game_id = in_this_tab if library.shelf.get(GAME + in_this_tab) else library.shelf.get(LAST)
    if game_id is None:  # A first visit, for which the loader has painted this very game.
        return Opening(Game.new(), save=False)
    game = await library.game(game_id) if game_id else None
    return Opening(game) if game else None


def from_position(fields: dict[str, str], shelf: Shelf, *, reloaded: bool) -> Opening:
    """The practice game at a position link. A reload resumes it."""
    position = read_position(fields)
    address = "position:" + checksum(fields_text(position_fields(position)))
    game = shelf.game_at(address) if reloaded else None
    return Opening(game or Game.practice(position)._replace(address=address))


def fragment_of(game: Game) -> str:
    """The fragment under which a reload resumes this game: only a position link needs one."""
    start = game.record.start
    return "#" + fields_text(position_fields(start)) if start.dice and not game.finished else ""


async def from_link(fields: dict[str, str], library: Library, settings: Settings) -> Opening:
    """The game at a daily, challenge or replay link. Raises RefusedError."""
    from game.app import daily, links

    if "replay" in fields:
        record = links.read_code(fields["replay"])
        real_dice = isinstance(record.events[0], Entry)
        return Opening(Game(new_id(), record, "pad" if real_dice else "replay"), visiting=True)
    if "challenge" in fields:
        game = links.challenge_game(fields["challenge"], own_name(settings))
        return stored(await library.game(game.id) or game)
    return stored(await daily.daily_game(library, daily.today(), own_name(settings)))

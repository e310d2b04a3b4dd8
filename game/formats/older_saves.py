"""Bringing a game that was read from an older version up to date."""

from urllib.parse import parse_qs

from game.engine.record import Record
from game.engine.state import Entry, Roll
from game.formats.fields import Fields, field
from game.model.game import Game
from game.model.journal import Correction, Step, events_of, steps_in_force
from game.model.marks import Mark
from game.model.origins import ORDINARY, PositionGame, SeededGame, has_real_dice


def up_to_date(game: Game, data: Fields) -> Game:
    """`data` is the JSON that the game was read from."""
    if data["version"] == 1:
        game = _from_version_1(game, data)
    return _with_owners(game) if data["version"] < 3 and has_real_dice(game.origin) else game


def _from_version_1(game: Game, data: Fields) -> Game:
    """Version 1 had one mark, no modes for a position or a chosen seed, and no holds for Undo."""
    if field(data, "assisted", bool, False):
        game = game.marked(Mark.HELPED)
    if "position" in data:
        game = game._replace(origin=PositionGame())
    elif game.origin == ORDINARY and "seed" in parse_qs(game.address):
        game = game._replace(origin=SeededGame())
    events = game.record.events
    if (place := game.last_box) and isinstance(roll := events[place - 1], Roll):
        game = game._replace(held_at_score=roll.held)
    return game


def _with_owners(game: Game) -> Game:
    """Before version 3 a pad's entries went strictly in turn, and did not say whose they were."""
    old, journal = game.record, list[Step]()
    lanes = [old.players[seat].lane for seat in old.round_order]
    for step in game.journal:
        if isinstance(step, Entry):
            place = sum([isinstance(each, Entry) for each in steps_in_force(tuple(journal))])
            journal.append(step._replace(lane=lanes[place % len(lanes)]))
        elif isinstance(step, Correction) and step.entry:
            entry = step.entry._replace(lane=lanes[step.place % len(lanes)])
            journal.append(Correction(step.place, entry))
        else:
            journal.append(step)
    record = Record.replay(old.players, old.seed, old.start, events_of(tuple(journal)))
    return game._replace(record=record, journal=tuple(journal))

"""A game as JSON, for storage and backups. docs/formats.md describes the format."""

import re
from functools import lru_cache
from typing import cast, get_args

from game.app.fields import Fields, dump, field, parse, typed, versioned
from game.app.game import KINDS, Game, Mode, clean_name
from game.engine.dice import DICE, digits
from game.engine.errors import IllegalError, MalformedError
from game.engine.position import (
    position_fields,
    read_dice,
    read_number,
    read_position,
    read_rules,
)
from game.engine.record import Player, Record
from game.engine.rules import Rules
from game.engine.state import MAX_PLAYERS, Entry, Event, Roll, Score, State

VERSION = 1
MAX_SEED_BYTES = 32
_LAST_SECOND = 2**35  # Far off, and still a date that every calendar library accepts.
_HELD_FACES = "abcdef"
_AS_DIGITS = str.maketrans(_HELD_FACES, "123456")


def write_game(game: Game) -> str:
    """The game as text. Optional fields are left out while they are empty."""
    record = game.record
    optional = {
        "finished": game.finished,
        "first": record.start.seat,
        "position": record.start.dice and position_fields(record.start),
        "held": [slot for slot, held in enumerate(game.held) if held],
        "assisted": game.assisted,
        "address": game.address,
        "day": game.day,
        "rival": game.rival and _record_fields(game.rival),
        "draft": digits(game.draft),
        "mistakes": game.mistakes,
    }
    return dump(
        {
            "version": VERSION,
            "id": game.id,
            "mode": game.mode,
            "started": game.started,
            "rules": record.state.rules.id,
            "seed": record.seed,
            **_record_fields(record),
            **{name: value for name, value in optional.items() if value},
        }
    )


def read_game(text: str) -> Game:
    """The game in `text`, replayed through the rules. Raises RefusedError, or loads it whole."""
    return game_from(parse(text))


def game_from(value: object) -> Game:
    """Like `read_game`, for JSON that is already parsed."""
    data = versioned(value, VERSION)
    mode = field(data, "mode", str)
    _require(mode in get_args(Mode), "mode")
    rules, seed = read_rules(field(data, "rules", str)), _text(data, "seed", r"[^\ud800-\udfff]*")
    record = _record(data, rules, seed)
    held = field(data, "held", list, [])
    game = Game(
        _text(data, "id", r"[a-z0-9-]{1,80}"),
        record,
        cast("Mode", mode),
        _time(data, "started"),
        _time(data, "finished"),
        tuple(slot in held for slot in range(DICE)),
        field(data, "assisted", bool, False),
        _text(data, "address", r"[ -~]{0,400}"),
        _text(data, "day", r"([0-9]{4}-[0-9]{2}-[0-9]{2})?"),
        _record(field(data, "rival", dict), rules, seed) if "rival" in data else None,
        tuple(map(int, _text(data, "draft", r"[1-6]{0,5}"))),
        tuple(map(_points_lost, field(data, "mistakes", list, []))),
    )
    _check_whole(game)
    return game


def checked_player(kind: str, name: str, lane: int) -> Player:
    """A player from untrusted parts."""
    if kind not in KINDS:
        raise MalformedError("unknown-player", text=kind, choices=", ".join(KINDS))
    _require(0 <= lane < MAX_PLAYERS, "lane")
    return Player(kind, clean_name(name), lane)


def _check_whole(game: Game) -> None:
    """Refuse fields that are each readable but cannot belong to one game."""
    record, pad = game.record, game.mode == "pad"
    _require(all(isinstance(event, Entry) == pad for event in record.events), "events")
    _require(not pad or all(player.human for player in record.players), "players")
    _require(pad or 0 < len(record.seed.encode()) <= MAX_SEED_BYTES, "seed")
    _require(bool(game.finished) == game.state.over, "finished")
    _require(bool(game.state.dice) or not any(game.held), "held")
    _require(len(game.mistakes) in (0, len(record.players)), "mistakes")
    _require(bool(game.day) == (game.mode == "daily"), "day")
    _require(not record.start.dice or game.mode == "practice", "position")
    if game.rival or game.mode in ("daily", "challenge"):
        _require(len(record.players) == 1 and game.mode in ("daily", "challenge"), "players")
    if rival := game.rival:
        _require(len(rival.players) == 1 and rival.state.over and not rival.start.dice, "rival")
        _require(not any(isinstance(event, Entry) for event in rival.events), "rival")


def _record_fields(record: Record) -> Fields:
    return {
        "players": [player._asdict() for player in record.players],
        "events": " ".join(map(_event_word, record.events)),
    }


def _record(data: Fields, rules: Rules, seed: str) -> Record:
    entries = [typed(entry, dict, "players") for entry in field(data, "players", list)]
    start = State.new(rules, len(entries))._replace(seat=field(data, "first", int, 0))
    players = tuple(
        checked_player(field(p, "kind", str), field(p, "name", str), field(p, "lane", int))
        for p in entries
    )
    if "position" in data:
        position = field(data, "position", dict)
        _require("position" in position, "position")
        start = read_position({name: field(position, name, str) for name in position})
    words = field(data, "events", str).split()
    if len(words) > 4 * len(rules.boxes) * len(players):
        raise IllegalError("game-over")
    return Record.replay(players, seed, start, map(_read_event, words))


@lru_cache(512)  # The whole record is written at every move.
def _event_word(event: Event) -> str:
    if isinstance(event, Roll):
        pairs = zip(event.faces, event.held, strict=True)
        return "".join([_HELD_FACES[face - 1] if held else str(face) for face, held in pairs])
    if isinstance(event, Score):
        return event.box
    return f"{event.box}:{digits(event.dice)}" if event.dice else f"{event.box}={event.points}"


def _read_event(word: str) -> Event:
    if ":" in word:
        box, _colon, dice = word.partition(":")
        return Entry(box, read_dice(dice))
    if "=" in word:
        box, _equals, points = word.partition("=")
        return Entry(box, points=read_number(points))
    faces = word.translate(_AS_DIGITS)
    if faces.isdigit():
        return Roll(read_dice(faces), tuple([letter in _HELD_FACES for letter in word]))
    return Score(word)


def _text(data: Fields, name: str, pattern: str) -> str:
    text = field(data, name, str, "")
    _require(re.fullmatch(pattern, text) is not None, name)
    return text


def _time(data: Fields, name: str) -> int:
    seconds = field(data, name, int, 0)
    _require(0 <= seconds < _LAST_SECOND, name)
    return seconds


def _points_lost(value: object) -> float:
    # Other programs that rewrite JSON turn 0.0 into 0.
    if not isinstance(value, int | float) or not 0 <= value < 10_000:
        raise MalformedError("bad-field", text="mistakes")
    return float(value)


def _require(holds: bool, name: str) -> None:
    if not holds:
        raise MalformedError("bad-field", text=name)

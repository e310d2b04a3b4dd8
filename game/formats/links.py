"""A finished game as a short code for a replay link. docs/formats.md describes the format."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

from game.engine.errors import IllegalError, MalformedError
from game.engine.position import position_fields, read_position
from game.engine.record import HUMAN, Player, Record
from game.engine.rules import Rules
from game.engine.state import Entry, Event, Roll, Score, State
from game.formats.codes import holds_byte, holds_in, read_bytes, read_text, seal, text_bytes, unseal
from game.formats.saves import MAX_SEED_BYTES, checked_player
from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.ids import is_person_id
from game.model.marks import Caveat
from game.model.origins import Replay

VERSION = 4

_ROLL, _ENTRY_POINTS, _ENTRY_DICE, _SCORE = range(4)
_DETAILS, _DETAILS_BEFORE_4 = 64, 32
"""An event's first byte is its kind times this, plus its holds or its box."""
CAVEATS = (Caveat.NONE, Caveat.HELPED, Caveat.KNOWN_DICE)


class Shared(NamedTuple):
    """What a code holds: a finished game, and what has to be said of each seat's score."""

    record: Record
    caveats: tuple[Caveat, ...]


def write_code(record: Record, caveats: tuple[Caveat, ...] = ()) -> str:
    """The code for a finished game."""
    rules, start = record.state.rules, record.start
    position = position_fields(start) if start.dice else {}
    body = bytes([len(caveats), *map(CAVEATS.index, caveats)])
    body += text_bytes(rules.id) + text_bytes(record.seed)
    body += text_bytes(" ".join(f"{name}={value}" for name, value in position.items()))
    body += bytes([len(record.players), start.seat])
    for player in record.players:
        body += text_bytes(player.kind if player.computer else "") + text_bytes(player.name)
        body += bytes([player.lane]) + text_bytes(player.person)
    return seal(VERSION, body + b"".join(_event_bytes(event, rules) for event in _in_turn(record)))


def read_code(code: str) -> Shared:
    """The finished game in a code."""
    return unpacked(*unseal(code, VERSION))


def unpacked(version: int, body: bytes) -> Shared:
    """The game in a code's bytes. Its seed is dropped unless the dice really follow it."""
    stream = BytesIO(body)
    noted = read_bytes(stream, read_bytes(stream, 1)[0]) if version > 1 else b""
    rules, seed, position = rules_by_id(read_text(stream)), read_text(stream), read_text(stream)
    count, first = read_bytes(stream, 2)
    start = State.new(rules, count)._replace(seat=first)
    if position:
        pairs = (pair.partition("=") for pair in position.split())
        start = read_position({"position": "", **{name: value for name, _is, value in pairs}})
    players = tuple(_read_player(stream, version) for _seat in range(count))
    record = Record.replay(players, seed, start, _read_events(stream, start.rules, version))
    entries = sum(isinstance(event, Entry) for event in record.events)
    if entries not in (0, len(record.events)) or len(seed.encode()) > MAX_SEED_BYTES:
        raise MalformedError("link-damaged")
    if len(noted) not in (0, count) or max(noted, default=0) >= len(CAVEATS):
        raise MalformedError("link-damaged")
    if not record.state.over:
        raise IllegalError("unfinished")
    if entries or not record.follows_seed():
        record = record._replace(seed="")
    return Shared(record, tuple(CAVEATS[caveat] for caveat in noted or bytes(count)))


def can_challenge(record: Record) -> bool:
    """Whether someone else can play this finished game's dice from the start."""
    return not record.start.dice and record.follows_seed()


def replay_game(shared: Shared) -> Game:
    """Someone's finished game, to look at."""
    record, caveats = shared
    return Game.of(record, Replay(caveats, real_dice=isinstance(record.events[0], Entry)))


def _in_turn(record: Record) -> Sequence[Event]:
    """A score pad's entries are put in turn, which changes no card, so that none needs an owner."""
    if not any(isinstance(event, Entry) for event in record.events):
        return record.events
    rounds = zip(*map(record.turns, record.round_order), strict=True)
    return [event for turns in rounds for turn in turns for event in turn]


def _dice_bytes(dice: tuple[int, ...]) -> bytes:
    return sum((face - 1) * 6**slot for slot, face in enumerate(dice)).to_bytes(2)


def _event_bytes(event: Event, rules: Rules) -> bytes:
    if isinstance(event, Roll):
        return bytes([holds_byte(event.held)]) + _dice_bytes(event.faces)
    box = rules.index[event.box]
    if isinstance(event, Score):
        return bytes([_SCORE * _DETAILS + box])
    if event.dice:
        return bytes([_ENTRY_DICE * _DETAILS + box]) + _dice_bytes(event.dice)
    return bytes([_ENTRY_POINTS * _DETAILS + box, event.points or 0])


def _read_player(stream: BytesIO, version: int) -> Player:
    player = checked_player(read_text(stream) or HUMAN, read_text(stream), read_bytes(stream, 1)[0])
    person = read_text(stream) if version > 2 else ""
    if person and not is_person_id(person):
        raise MalformedError("link-damaged")
    return player._replace(person=person)


def _read_dice(stream: BytesIO, rules: Rules) -> tuple[int, ...]:
    value = int.from_bytes(read_bytes(stream, 2))
    if value >= 6**rules.dice:
        raise MalformedError("link-damaged")
    return tuple(value // 6**slot % 6 + 1 for slot in range(rules.dice))


def _read_events(stream: BytesIO, rules: Rules, version: int) -> Iterator[Event]:
    while head := stream.read(1):
        kind, detail = divmod(head[0], _DETAILS if version > 3 else _DETAILS_BEFORE_4)
        if kind == _ROLL:
            yield Roll(_read_dice(stream, rules), holds_in(detail))
        elif kind > _SCORE or detail >= len(rules.boxes):
            raise MalformedError("link-damaged")
        elif kind == _SCORE:
            yield Score(rules.boxes[detail].id)
        elif kind == _ENTRY_DICE:
            yield Entry(rules.boxes[detail].id, _read_dice(stream, rules))
        else:
            yield Entry(rules.boxes[detail].id, points=read_bytes(stream, 1)[0])

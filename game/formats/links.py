"""A finished game as a short code for a link. docs/formats.md describes the format."""

import string
from collections.abc import Iterator
from hashlib import blake2b
from io import BytesIO
from typing import NamedTuple
from zlib import crc32

from game.engine.dice import DICE
from game.engine.errors import IllegalError, MalformedError
from game.engine.position import position_fields, read_position, read_rules
from game.engine.record import HUMAN, Player, Record
from game.engine.rules import Rules
from game.engine.state import Entry, Event, Roll, Score, State
from game.formats.saves import MAX_SEED_BYTES, checked_player
from game.model.game import Game
from game.model.modes import CHALLENGE, PAD_REPLAY, REPLAY, Caveat

VERSION = 2

# Letters and digits only: chat apps trim or format every other character.
_ALPHABET = string.digits + string.ascii_letters
_ROLL, _ENTRY_POINTS, _ENTRY_DICE, _SCORE = 0x00, 0x20, 0x40, 0x60
_KIND, _DETAIL = 0xE0, 0x1F
_CAVEATS = (Caveat.NONE, Caveat.HELPED, Caveat.KNOWN_DICE)


class Shared(NamedTuple):
    """What a code holds: a finished game, and what has to be said of each seat's score."""

    record: Record
    caveats: tuple[Caveat, ...]


def write_code(record: Record, caveats: tuple[Caveat, ...] = ()) -> str:
    """The code for a finished game. Without a caveat it is version 1, which any release opens."""
    rules, start = record.state.rules, record.start
    position = position_fields(start) if start.dice else {}
    body = _text(rules.id) + _text(record.seed)
    body += _text(" ".join(f"{name}={value}" for name, value in position.items()))
    body += bytes([len(record.players), start.seat])
    for player in record.players:
        body += _text("" if player.human else player.kind) + _text(player.name)
        body += bytes([player.lane])
    body += b"".join(_event_bytes(event, rules) for event in record.events)
    if not any(caveats):
        return seal(1, body)
    return seal(2, bytes([len(caveats), *map(_CAVEATS.index, caveats)]) + body)


def read_code(code: str) -> Shared:
    """The finished game in a code. Its seed is dropped unless the dice really follow it."""
    version, body = unseal(code)
    stream = BytesIO(body)
    noted = _read(stream, _read(stream, 1)[0]) if version > 1 else b""
    rules, seed, position = read_rules(_read_text(stream)), _read_text(stream), _read_text(stream)
    count, first = _read(stream, 2)
    start = State.new(rules, count)._replace(seat=first)
    if position:
        pairs = (pair.partition("=") for pair in position.split())
        start = read_position({"position": "", **{name: value for name, _is, value in pairs}})
    players = tuple(
        checked_player(_read_text(stream) or HUMAN, _read_text(stream), _read(stream, 1)[0])
        for _seat in range(count)
    )
    record = Record.replay(players, seed, start, _read_events(stream, start.rules))
    entries = sum(isinstance(event, Entry) for event in record.events)
    if entries not in (0, len(record.events)) or len(seed.encode()) > MAX_SEED_BYTES:
        raise MalformedError("link-damaged")
    if len(noted) not in (0, count) or max(noted, default=0) >= len(_CAVEATS):
        raise MalformedError("link-damaged")
    if not record.state.over:
        raise IllegalError("unfinished")
    if entries or not record.follows_seed():
        record = record._replace(seed="")
    return Shared(record, tuple(_CAVEATS[caveat] for caveat in noted or bytes(count)))


def can_challenge(record: Record) -> bool:
    """Whether someone else can play this finished game's dice from the start."""
    return not record.start.dice and record.follows_seed()


def challenge_game(code: str, name: str) -> Game:
    """The game in which `name` answers a challenge. One code always gives one id."""
    rival, caveats = read_code(code)
    if len(rival.players) != 1 or not can_challenge(rival):
        raise IllegalError("challenge-unseeded")
    player = Player(HUMAN, name, rival.players[0].lane)
    game = Game.new((player,), rival.state.rules, seed=rival.seed, mode=CHALLENGE)
    digest = blake2b(write_code(rival).encode(), digest_size=8).hexdigest()
    return game._replace(id=f"challenge-{digest}", rival=rival, caveats=caveats)


def replay_game(code: str) -> Game:
    """Someone's finished game, to look at."""
    record, caveats = read_code(code)
    mode = PAD_REPLAY if isinstance(record.events[0], Entry) else REPLAY
    return Game.of(record, mode)._replace(caveats=caveats)


def seal(version: int, body: bytes) -> str:
    """The version's character, then the bytes and their checksum in base 62."""
    value = int.from_bytes(b"\1" + body + crc32(body).to_bytes(4))
    characters = []
    while value:
        value, digit = divmod(value, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return _ALPHABET[version] + "".join(reversed(characters))


def unseal(code: str) -> tuple[int, bytes]:
    """The version and the bytes of a code, which may have been wrapped over several lines."""
    version, *digits = [_ALPHABET.find(character) for character in "".join(code.split())] or [-1]
    if version < 1 or -1 in digits:
        raise MalformedError("link-damaged")
    if version > VERSION:
        raise MalformedError("newer-version", version=version)
    value = 0
    for digit in digits:
        value = value * len(_ALPHABET) + digit
    raw = value.to_bytes((value.bit_length() + 7) // 8)
    if raw[-4:] != crc32(raw[1:-4]).to_bytes(4):
        raise MalformedError("link-damaged")
    return version, raw[1:-4]


def _text(text: str) -> bytes:
    raw = text.encode()
    return bytes([len(raw)]) + raw


def _dice_bytes(dice: tuple[int, ...]) -> bytes:
    return sum((face - 1) * 6**slot for slot, face in enumerate(dice)).to_bytes(2)


def _event_bytes(event: Event, rules: Rules) -> bytes:
    if isinstance(event, Roll):
        holds = sum(held << slot for slot, held in enumerate(event.held))
        return bytes([_ROLL | holds]) + _dice_bytes(event.faces)
    box = rules.index[event.box]
    if isinstance(event, Score):
        return bytes([_SCORE | box])
    if event.dice:
        return bytes([_ENTRY_DICE | box]) + _dice_bytes(event.dice)
    return bytes([_ENTRY_POINTS | box, event.points or 0])


def _read(stream: BytesIO, size: int) -> bytes:
    raw = stream.read(size)
    if len(raw) < size:
        raise MalformedError("link-damaged")
    return raw


def _read_text(stream: BytesIO) -> str:
    return _read(stream, _read(stream, 1)[0]).decode(errors="replace")


def _read_dice(stream: BytesIO) -> tuple[int, ...]:
    value = int.from_bytes(_read(stream, 2))
    if value >= 6**DICE:
        raise MalformedError("link-damaged")
    return tuple(value // 6**slot % 6 + 1 for slot in range(DICE))


def _read_events(stream: BytesIO, rules: Rules) -> Iterator[Event]:
    while head := stream.read(1):
        kind, detail = head[0] & _KIND, head[0] & _DETAIL
        if kind == _ROLL:
            yield Roll(_read_dice(stream), tuple(bool(detail >> s & 1) for s in range(DICE)))
        elif kind > _SCORE or detail >= len(rules.boxes):
            raise MalformedError("link-damaged")
        elif kind == _SCORE:
            yield Score(rules.boxes[detail].id)
        elif kind == _ENTRY_DICE:
            yield Entry(rules.boxes[detail].id, _read_dice(stream))
        else:
            yield Entry(rules.boxes[detail].id, points=_read(stream, 1)[0])

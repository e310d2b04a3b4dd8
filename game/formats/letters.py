"""The one link that a game of a series takes: an answer, a new challenge, and the scores so far."""

import struct
from io import BytesIO
from typing import NamedTuple

from game.engine.errors import MalformedError
from game.formats import links
from game.formats.codes import read_bytes, read_text, seal, text_bytes, unseal
from game.formats.links import Shared
from game.model.players import clean_name
from game.model.races import KEY_BYTES, key_of

VERSION = 1
MOST_EARLIER = 150
"""So many scores still fit a QR code. Those before them stay on the two devices."""
_SCORES = struct.Struct(f">{KEY_BYTES}sHH")
_GAME_HEAD = struct.Struct(">BH")


class Scores(NamedTuple):
    """How the race with this key ended."""

    key: str
    sender: int
    reader: int


class Letter(NamedTuple):
    """It holds all of the series, so that it can be read in a browser that knows nothing."""

    sender: str
    reader: str
    earlier: tuple[Scores, ...] = ()
    answer: Shared | None = None
    """A race, with the sender in the first seat."""
    challenge: Shared | None = None

    @property
    def answered(self) -> Scores | None:
        """How the answer's race ended."""
        if not self.answer:
            return None
        sender, reader = (card.total for card in self.answer.record.state.cards)
        return Scores(key_of(self.answer.record), sender, reader)

    def turned(self) -> "Letter":
        """Its results, as if the reader had sent them."""
        earlier = tuple(Scores(key, reader, sender) for key, sender, reader in self.earlier)
        return Letter(self.reader, self.sender, earlier, self.answer and swapped(self.answer))


def swapped(race: Shared) -> Shared:
    """A race with its two seats exchanged."""
    return Shared(race.record.alone(1).beside(race.record.alone(0)), race.caveats[::-1])


def write_letter(letter: Letter) -> str:
    """The code for a letter."""
    body = text_bytes(letter.sender) + text_bytes(letter.reader)
    for game in (letter.answer, letter.challenge):
        version, raw = links.packed(*game) if game else (0, b"")
        body += _GAME_HEAD.pack(version, len(raw)) + raw
    for key, sender, reader in letter.earlier[-MOST_EARLIER:]:
        body += _SCORES.pack(bytes.fromhex(key), sender, reader)
    return seal(VERSION, body)


def read_letter(code: str) -> Letter:
    """The letter in a code, with its games replayed through the rules. Raises RefusedError."""
    stream = BytesIO(unseal(code, VERSION)[1])
    sender, reader = clean_name(read_text(stream)), clean_name(read_text(stream))
    answer, challenge, rest = _read_game(stream), _read_game(stream), stream.read()
    is_whole = len(rest) % _SCORES.size == 0 and (answer or challenge)
    if not is_whole or (answer and not links.is_race(answer.record)):
        raise MalformedError("link-damaged")
    if challenge:
        links.challenge_game(challenge)  # It refuses one that cannot be played.
    earlier = tuple(Scores(key.hex(), *scores) for key, *scores in _SCORES.iter_unpack(rest))
    return Letter(sender, reader, earlier, answer, challenge)


def _read_game(stream: BytesIO) -> Shared | None:
    version, size = _GAME_HEAD.unpack(read_bytes(stream, _GAME_HEAD.size))
    if version > links.VERSION:
        raise MalformedError("newer-version", version=version)
    return links.unpacked(version, read_bytes(stream, size)) if version else None

"""The cards in the links of earlier releases, which had names but no ids.

Each player gets an id made from their card, so the same card gives the same id in every link.
"""

import struct
from io import BytesIO

from game.engine.errors import IllegalError, MalformedError
from game.engine.record import Record
from game.formats import links
from game.formats.codes import read_bytes, read_text
from game.formats.links import Shared
from game.formats.moves import card_of
from game.model.ids import derived_id
from game.model.names import clean_name
from game.model.races import KEY_BYTES, RaceCard

_SCORES = struct.Struct(f">{KEY_BYTES}sHH")
_GAME_HEAD = struct.Struct(">BH")


def card_in_challenge(challenge: Shared) -> RaceCard:
    """The one card of a challenge link. Raises RefusedError if its dice cannot be played."""
    if len(challenge.record.players) != 1 or not links.can_challenge(challenge.record):
        raise IllegalError("challenge-unseeded")
    return _card(challenge, 0)


def cards_in_answer(replay: Shared) -> list[RaceCard]:
    """The sender's card and the challenger's, if this replay is of a race. Otherwise none."""
    return [_card(replay, 0), _card(replay, 1)] if _is_answer(replay.record) else []


def cards_in_series_link(stream: BytesIO) -> list[RaceCard]:
    """The cards of a series link: a new challenge, an answer, and the scores before those."""
    names = clean_name(read_text(stream)), clean_name(read_text(stream))
    answer, challenge, rest = _read_game(stream), _read_game(stream), stream.read()
    answered = cards_in_answer(answer) if answer else []
    invited = [card_in_challenge(challenge)] if challenge else []
    if len(rest) % _SCORES.size or not (answered or invited) or (answer and not answered):
        raise MalformedError("link-damaged")
    sender = (answered or invited)[0].person
    reader = answered[1].person if answered else derived_id(sender)
    invited += [RaceCard(card.race, reader, dice=card.dice) for card in invited]
    races = [pair for pair in (invited, answered) if pair]
    for key, *totals in reversed(list(_SCORES.iter_unpack(rest))):
        races.append([RaceCard(key.hex(), "", total=min(total, 9999)) for total in totals])
    return [
        card._replace(person=person, name=name)
        for pair in races
        for card, person, name in zip(pair, (sender, reader), names, strict=True)
    ]


def _is_answer(record: Record) -> bool:
    people = [player for player in record.players if not (player.computer or player.person)]
    is_pair = len(people) == len(record.players) == 2 and not record.start.seat
    return is_pair and not record.is_contest and links.can_challenge(record)


def _card(game: Shared, seat: int) -> RaceCard:
    card = card_of(game.record.alone(seat), "", game.caveats[seat])
    return card._replace(person=derived_id(f"{card.race} {card.moves.hex()} {card.name}"))


def _read_game(stream: BytesIO) -> Shared | None:
    version, size = _GAME_HEAD.unpack(read_bytes(stream, _GAME_HEAD.size))
    if version > links.VERSION:
        raise MalformedError("newer-version", version=version)
    return links.unpacked(version, read_bytes(stream, size)) if version else None

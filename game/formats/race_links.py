"""A race's cards as a code for a link. docs/formats.md describes the format."""

import struct
from bisect import bisect_right
from io import BytesIO
from itertools import groupby

from game.engine.errors import MalformedError
from game.formats.cards import checked_dice
from game.formats.codes import read_bytes, read_text, seal, text_bytes, unseal
from game.formats.links import CAVEATS, read_code
from game.formats.moves import game_on
from game.formats.older_links import card_in_challenge, cards_in_series_link
from game.model.ids import ID_BYTES
from game.model.names import clean_name
from game.model.races import KEY_BYTES, RaceCard

VERSION = 2
MOST_BYTES = 1250
"""That makes 1,700 characters. Some chat apps take 2,000, with the address and a sentence."""

RaceLink = list[RaceCard]
"""The sender's card, then the others in that race, then those of earlier races, newest first."""

_CARD = struct.Struct(">BH")
_PERSON_BITS = 6
_WITH_DICE, _WITH_MOVES, _WAS_GIVEN, _NO_TOTAL = 0x80, 0x8000, 0x4000, 0x3FFF
_MOST_CARDS = MOST_BYTES // _CARD.size


def write_race_link(cards: RaceLink) -> str:
    """The code for as many of the cards as fit. In a large race, totals go before moves."""
    if not _fits([card for card in cards if card.race == cards[0].race]):
        cards = [*cards[:2], *(card._replace(moves=b"") for card in cards[2:])]
    counts = range(1, min(len(cards), _MOST_CARDS) + 1)
    fitting = bisect_right(counts, False, key=lambda count: not _fits(cards[:count]))
    return seal(VERSION, _body(cards[:fitting]))


def read_race_link(code: str) -> RaceLink:
    """The cards in a code, with their moves replayed through the rules. Raises RefusedError."""
    version, body = unseal(code, VERSION)
    stream = BytesIO(body)
    if version == 1:
        return cards_in_series_link(stream)
    people = [
        (read_bytes(stream, ID_BYTES).hex(), clean_name(read_text(stream)))
        for _person in range(read_bytes(stream, 1)[0])
    ]
    cards = []
    while head := stream.read(1):
        dice = None
        if head[0] & _WITH_DICE:
            dice = checked_dice(read_text(stream), read_text(stream), read_bytes(stream, 1)[0])
        race = RaceCard(dice.key if dice else read_bytes(stream, KEY_BYTES).hex(), "", dice=dice)
        cards += [_read_card(stream, race, people) for _card in range(head[0] & ~_WITH_DICE)]
    if not (cards and cards[0].dice):
        raise MalformedError("link-damaged")
    return cards


def cards_in(fields: dict[str, str]) -> RaceLink:
    """The cards in a link's fields: a race, or the challenge of an earlier release."""
    if "race" in fields:
        return read_race_link(fields["race"])
    return [card_in_challenge(read_code(fields["challenge"]))]


def _fits(cards: RaceLink) -> bool:
    people = {card.person for card in cards}
    in_first_race = sum(card.race == cards[0].race for card in cards)
    has_room = len(people) <= 1 << _PERSON_BITS and in_first_race < _WITH_DICE
    return has_room and len(_body(cards)) <= MOST_BYTES


def _body(cards: RaceLink) -> bytes:
    names = {card.person: card.name for card in cards}
    places = {person: place for place, person in enumerate(names)}
    parts = [bytes([len(names)])]
    parts += [bytes.fromhex(person) + text_bytes(name) for person, name in names.items()]
    for key, group in groupby(cards, key=lambda card: card.race):
        race = list(group)
        if dice := race[0].dice:
            parts += [bytes([_WITH_DICE | len(race)]), text_bytes(dice.rules)]
            parts += [text_bytes(dice.seed), bytes([dice.lane])]
        else:
            parts += [bytes([len(race)]), bytes.fromhex(key)]
        for card in race:
            who = CAVEATS.index(card.caveat) << _PERSON_BITS | places[card.person]
            total = _NO_TOTAL if card.total is None else card.total
            total |= (_WITH_MOVES if card.moves else 0) | (_WAS_GIVEN if card.given_from else 0)
            parts += [_CARD.pack(who, total), bytes.fromhex(card.given_from)]
            parts.append(card.moves and bytes([len(card.moves)]) + card.moves)
    return b"".join(parts)


def _read_card(stream: BytesIO, race: RaceCard, people: list[tuple[str, str]]) -> RaceCard:
    who, score = _CARD.unpack(read_bytes(stream, _CARD.size))
    caveat, place = divmod(who, 1 << _PERSON_BITS)
    if caveat >= len(CAVEATS) or place >= len(people):
        raise MalformedError("link-damaged")
    (person, name), total = people[place], score & _NO_TOTAL
    card = race._replace(person=person, name=name, caveat=CAVEATS[caveat])
    card = card if total == _NO_TOTAL else card._replace(total=total)
    if score & _WAS_GIVEN:
        card = card._replace(given_from=read_bytes(stream, ID_BYTES).hex())
    if score & _WITH_MOVES:
        card = card._replace(moves=read_bytes(stream, read_bytes(stream, 1)[0]))
        game_on(card)  # It refuses moves that do not give this total.
    return card

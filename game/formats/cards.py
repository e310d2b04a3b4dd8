"""The cards that came by link, as JSON."""

import re

from game.engine.errors import MalformedError
from game.engine.state import MAX_SEATS
from game.formats.fields import Fields, dump, field, require, versioned
from game.formats.saves import LAST_SECOND, MAX_SEED_BYTES, read_person_id
from game.model.house_rules import rules_by_id
from game.model.marks import Caveat
from game.model.names import clean_name
from game.model.races import KEY_BYTES, RaceCard, RaceDice

VERSION = 2
MAX_TOTAL = 2**14 - 2


def write_card(card: RaceCard) -> str:
    """The card as text."""
    optional = {
        "name": card.name,
        "caveat": card.caveat,
        "dice": card.dice and card.dice._asdict(),
        "moves": card.moves.hex(),
    }
    fields = {"race": card.race, "person": card.person, "total": card.total, "when": card.when}
    return dump({"version": VERSION, **fields, **{k: v for k, v in optional.items() if v}})


def cards_from(value: object) -> list[RaceCard]:
    """The card in parsed JSON; or the two in a result of version 1. Raises RefusedError.

    Moves are checked against the rules when they are played out.
    """
    data = versioned(value, VERSION)
    if data["version"] == 1:
        return _from_version_1(data)
    card = _checked(data, field(data, "race", str), "person", data.get("total"))
    dice, moves = field(data, "dice", dict, {}), field(data, "moves", str, "")
    caveat = field(data, "caveat", str, "")
    require(caveat in list(Caveat), "caveat")
    require(bool(re.fullmatch("([0-9a-f]{2}){0,255}", moves)), "moves")
    if dice:
        parts = field(dice, "rules", str), field(dice, "seed", str), field(dice, "lane", int)
        card = card._replace(dice=checked_dice(*parts), moves=bytes.fromhex(moves))
        require(card.dice is not None and card.dice.key == card.race, "dice")
    return [card._replace(name=clean_name(field(data, "name", str, "")), caveat=Caveat(caveat))]


def checked_dice(rules: str, seed: str, lane: int) -> RaceDice:
    """A race's dice from untrusted parts."""
    is_text = not re.search("[\ud800-\udfff]", seed)
    require(is_text and 0 < len(seed.encode()) <= MAX_SEED_BYTES, "seed")
    require(0 <= lane < MAX_SEATS, "lane")
    return RaceDice(rules_by_id(rules).id, seed, lane)


def _checked(data: Fields, key: str, person_field: str, total: object) -> RaceCard:
    person, when = read_person_id(data, person_field), field(data, "when", int, 0)
    require(bool(re.fullmatch(f"[0-9a-f]{{{2 * KEY_BYTES}}}", key)), "race")
    require(bool(person), person_field)
    require(0 <= when < LAST_SECOND, "when")
    if total is None or (type(total) is int and 0 <= total <= MAX_TOTAL):
        return RaceCard(key, person, total=total, when=when)
    raise MalformedError("bad-field", text="total")


def _from_version_1(data: Fields) -> list[RaceCard]:
    """A result had two people's scores, and perhaps the code of a replay with both games."""
    from game.formats.links import read_code
    from game.formats.older_links import cards_in_answer

    key, scores, code = field(data, "key", str), field(data, "scores", list), data.get("code")
    require(len(scores) == 2, "scores")
    own, friend = _checked(data, key, "own", scores[0]), _checked(data, key, "friend", scores[1])
    cards = [own, friend._replace(name=clean_name(field(data, "signed", str, "")))]
    if not code:
        return cards
    games = cards_in_answer(read_code(field(data, "code", str)))
    require([(c.race, c.total) for c in games] == [(c.race, c.total) for c in cards], "code")
    return [card.joined(game) for card, game in zip(cards, games, strict=True)]

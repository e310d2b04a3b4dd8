"""The ids by which games and links know a person."""

import os
import re
import unicodedata
from hashlib import blake2b

from game.engine.record import Player, Record
from game.model.players import people_count

ID_BYTES = 6
OLD_ME = "you"
"""In earlier releases, whoever played alone without giving a name."""
_DERIVED = "00"
_ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
_OLD_ID = re.compile(rf"{OLD_ME}|(name|friend):[^\ud800-\udfff]{{0,95}}")


def new_person_id() -> str:
    """An id that nobody else has, on this device or another."""
    person_id = os.urandom(ID_BYTES).hex()
    return new_person_id() if is_derived(person_id) else person_id


def derived_id(source: str) -> str:
    """An id for someone whom a game or a link records without one. `source` has a random part."""
    return _DERIVED + blake2b(source.encode(), digest_size=ID_BYTES - 1).hexdigest()


def is_derived(person_id: str) -> bool:
    """Whether an id was made afterwards, so that other devices may have another for that person."""
    return person_id.startswith(_DERIVED)


def is_person_id(text: str) -> bool:
    """Whether this is an id as it is written today."""
    return _ID.fullmatch(text) is not None


def is_old_id(text: str) -> bool:
    """Whether this is an id of the earlier releases, which made them from names."""
    return _OLD_ID.fullmatch(text) is not None


def old_id_for(name: str) -> str:
    """The id that earlier releases made from this name."""
    return "name:" + unicodedata.normalize("NFC", name.casefold())


def ids_in(record: Record) -> list[str]:
    """The id of the person in each seat; none for a computer or a guest.

    A game of the first release records only names. Its seats get the old ids for those.
    """
    is_alone = people_count(record.players) == 1

    def person(player: Player) -> str:
        if player.person or player.computer:
            return player.person
        if player.name:
            return old_id_for(player.name)
        if not player.human:
            return f"friend:{record.seed}"
        return OLD_ME if is_alone else ""

    return list(map(person, record.players))

"""The people who play on this device, and the friends whom they race."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from game.engine.record import HUMAN, Player, Record
from game.model.players import people_count

COLOURS = tuple("01234567")
UNNAMED = "you"
"""The id of whoever plays alone here without giving a name."""


class Person(NamedTuple):
    """Games know a person by `id`, so a new name holds for all of them."""

    id: str
    name: str = ""
    colour: str = COLOURS[0]
    same_as: str = ""
    """The person into whom this one was merged. Games keep the old id, so that can be undone."""

    def seated(self, kind: str = HUMAN, lane: int = 0) -> Player:
        """This person, as a player."""
        return Player(kind, self.name, lane, self.id, self.colour)


def id_for(name: str) -> str:
    """The id that a name suggests. It is the same on every device, and for every spelling."""
    return "name:" + unicodedata.normalize("NFC", name.casefold())


def is_same_name(first: str, second: str) -> bool:
    """Whether two names differ by no more than capitals."""
    return id_for(first) == id_for(second)


def people_in(record: Record) -> list[str]:
    """The id of the person in each seat; none for a computer or a guest.

    Where a game does not say, the name decides. Without a name, a lone player is UNNAMED, and one
    of several is a guest.
    """
    is_alone = people_count(record.players) == 1

    def person(player: Player) -> str:
        if player.person or player.computer:
            return player.person
        if player.name:
            return id_for(player.name)
        if not player.human:
            return f"friend:{record.seed}"
        return UNNAMED if is_alone else ""

    return list(map(person, record.players))


class Roster:
    """Everyone who is known here, and which of them is "me". A change gives a new roster."""

    def __init__(self, entries: Iterable[Person] = (), me: str = UNNAMED) -> None:
        self.entries = {UNNAMED: Person(UNNAMED)} | {person.id: person for person in entries}
        for person in list(self.entries.values()):
            if self._merged_line(person)[-1].same_as:  # It leads in a circle, or to nobody.
                self.entries[person.id] = person._replace(same_as="")
        self._found = {each.id: self._merged_line(each)[-1] for each in self.entries.values()}
        self.me = self._found.get(me, self._found[UNNAMED])
        others = [each for each in self.entries.values() if not each.same_as and each != self.me]
        self.people = [self.me, *others]
        """Each person once, and me first."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roster) and (self.entries, self.me) == (other.entries, other.me)

    def __hash__(self) -> int:
        return hash((*self.entries.values(), self.me))

    def find(self, person_id: str) -> Person | None:
        """Whom an id stands for, after any merges."""
        return self._found.get(person_id)

    def at_one_table(self, ids: list[str]) -> list[Person | None]:
        """Who sits in each seat. Two who played each other stay two there, even once merged."""
        found, people = [self.find(each) for each in ids], list[Person | None]()
        for person_id, merged in zip(ids, found, strict=True):
            person = merged if found.count(merged) == 1 else self.entries.get(person_id)
            people.append(None if person in people else person)
        return people

    def called(self, name: str, *, but: str = "") -> Person | None:
        """The first person with this name, leaving one out."""
        found = (each for each in self.people if name and is_same_name(each.name, name))
        return next((each for each in found if each != self.find(but)), None)

    def parts_of(self, person: Person) -> list[Person]:
        """Those who were merged into this person."""
        return [each for each in self.entries.values() if each.same_as == person.id]

    def added(self, name: str, *, same_as: str = "") -> tuple["Roster", Person]:
        """The roster with someone new, even if the name is in use; and that person."""
        ids = (f"{id_for(name)}#{number}" if number > 1 else id_for(name) for number in count(1))
        new_id = next(each for each in ids if each not in self.entries)
        person = Person(new_id, name, self._rarest_colour(), same_as)
        return self.with_(person), person

    def with_(self, person: Person) -> "Roster":
        """The roster with an entry added or replaced."""
        return Roster([*self.entries.values(), person], self.me.id)

    def without(self, person: Person) -> "Roster":
        """The roster without this person, under any of their ids."""
        kept = [each for each in self.entries.values() if self._found[each.id] != person]
        return Roster(kept, self.me.id)

    def renamed(self, person: Person, name: str, *, apart_from: str = "") -> "Roster":
        """A person's first name makes them one with whoever has it, unless those are two."""
        if person.name:
            return self.with_(person._replace(name=name))
        if known := self.called(name, but=apart_from):
            return self.merged(person, known)
        roster, named = self.added(name)
        return roster.with_(named._replace(colour=person.colour)).merged(person, named)

    def merged(self, person: Person, into: Person) -> "Roster":
        """Two people as one, who keeps the name of `into` if that has one."""
        if not into.name and person.name:
            person, into = into, person
        return self.with_(person._replace(same_as=into.id))

    def separated(self, person_id: str) -> "Roster":
        """With the merge of this entry undone."""
        return self.with_(self.entries[person_id]._replace(same_as=""))

    def with_me(self, person: Person) -> "Roster":
        """This person is me. So far as I had no name, it was them all along."""
        if not self.me.name:
            return self.merged(self.me, person)
        return Roster(self.entries.values(), person.id)

    def meeting(self, seats: Iterable[tuple[str, str]]) -> "Roster":
        """The roster with everyone among these ids and names. A known name is a known person."""
        strangers = [seat for seat in seats if seat[0] and seat[0] not in self.entries]
        roster = self
        for person_id, name in sorted(dict.fromkeys(strangers), key=lambda s: s[1].islower()):
            if person_id not in roster.entries:
                known = roster.called(name) if person_id == id_for(name) else None
                same_as = known.id if known else ""
                roster = roster.with_(Person(person_id, name, roster._rarest_colour(), same_as))
        return roster

    def joined_by(self, other: "Roster") -> "Roster":
        """With those of a backup. What has been named or chosen here stays."""
        named_here = [each for each in self.entries.values() if each.name or each.same_as]
        entries = [*self.entries.values(), *other.entries.values(), *named_here]
        return Roster(entries, self.me.id if self.me.name else other.me.id)

    def dressed(self, record: Record) -> Record:
        """The record with its people's present names, and a colour of their own for each."""
        players, taken = list(record.players), list[str]()
        ids = [
            self.me.id if implied == UNNAMED and not (player.person or record.events) else implied
            for implied, player in zip(people_in(record), players, strict=True)
        ]
        for seat, person in enumerate(self.at_one_table(ids)):
            if person:
                players[seat] = players[seat]._replace(name=person.name, person=ids[seat])
            taken.append(person.colour if person and person.colour not in taken else "")
        for seat, player in enumerate(players):
            if not player.computer:
                spare = (each for each in (str(player.lane), *COLOURS) if each not in taken)
                taken[seat] = taken[seat] or next(spare)
                players[seat] = player._replace(colour=taken[seat])
        return record._replace(players=tuple(players))

    def _rarest_colour(self) -> str:
        used = [each.colour for each in self.people]
        return min(COLOURS, key=used.count)

    def _merged_line(self, person: Person) -> list[Person]:
        line = [person]
        while (into := self.entries.get(line[-1].same_as)) and into not in line:
            line.append(into)
        return line

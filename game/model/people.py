"""The people who play on this device, and the friends whom they race."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from game.engine.record import HUMAN, Player, Record
from game.model.ids import OLD_ME, derived_id, ids_in, is_old_id, is_person_id, new_person_id
from game.model.names import is_same_name, spellings
from game.model.races import RaceCard

COLOURS = tuple("01234567")
DEVICE = "device"
"""The subject of two facts: who is `me`, and the `salt`.

The salt is the id of the device's first person. Mixed into an old id, it makes a random one.
"""
YES = "yes"


class Person(NamedTuple):
    """Someone who plays. Games know them by `id`, so a new name holds for all their games."""

    id: str
    name: str = ""
    colour: str = COLOURS[0]
    same_as: str = ""
    """The person into whom this one was merged. Games keep the old id, so that can be undone."""
    maybe: str = ""
    """Someone who may be the same person, until the player has said whether they are."""
    from_link: str = ""
    """YES for someone who came in a link. A name that is typed here never stands for them."""
    removed: str = ""

    def seated(self, kind: str = HUMAN, lane: int = 0) -> Player:
        """This person, as a player."""
        return Player(kind, self.name, lane, self.id, self.colour)


class Fact(NamedTuple):
    """One value, and when the player set it. What was only found somewhere has the time 0."""

    value: str
    time: int = 0


Facts = Mapping[tuple[str, str], Fact]
"""By subject and field. The subject is DEVICE, a person's id, or the id of a card in a race."""


class Roster:
    """Everyone who is known here, and which of them is "me". A change gives a new roster."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        fields: dict[str, dict[str, str]] = {}
        for (subject, field), fact in facts.items():
            fields.setdefault(subject, {})[field] = fact.value
        self.salt, me = fields[DEVICE]["salt"], fields[DEVICE]["me"]
        people = (Person(each, **fields[each]) for each in fields if is_person_id(each))
        self.entries = {me: Person(me)} | {p.id: p for p in people if not p.removed or p.id == me}
        for person in sorted(self.entries.values()):
            if self._merge_chain(person)[-1].same_as:  # It leads in a circle, or to nobody.
                self.entries[person.id] = person._replace(same_as="")
        self._found = {each.id: self._merge_chain(each)[-1] for each in self.entries.values()}
        self._new_ids = {OLD_ME: self.salt}
        self.me = self._found[me]
        others = [each for each in self.entries.values() if not each.same_as and each != self.me]
        self.people = [self.me, *others]
        """Each person once, and me first."""

    @classmethod
    def new(cls, salt: str = "") -> "Roster":
        """A roster that has only me, without a name."""
        salt = salt or new_person_id()
        return cls(found_facts(DEVICE, salt=salt, me=salt) | found_facts(salt, colour=COLOURS[0]))

    def joined(self, other: Facts) -> "Roster":
        """The one rule for two copies: of each fact the later one holds, or else the one here."""
        later = {
            key: fact
            for key, fact in other.items()
            if key not in self.facts or fact.time > self.facts[key].time
        }
        return Roster({**self.facts, **later}) if later else self

    def id_of(self, stored_id: str) -> str:
        """The id for one that a stored game has, which an earlier release may have written."""
        if stored_id not in self._new_ids:
            is_old = is_old_id(stored_id)
            self._new_ids[stored_id] = derived_id(self.salt + stored_id) if is_old else stored_id
        return self._new_ids[stored_id]

    def find(self, person_id: str) -> Person | None:
        """Whom an id stands for, after any merges."""
        return self._found.get(self.id_of(person_id))

    def at_one_table(self, ids: list[str]) -> list[Person | None]:
        """Who sits in each seat. Two who played each other stay two there, even once merged."""
        found, people = [self.find(each) for each in ids], list[Person | None]()
        for person_id, merged in zip(ids, found, strict=True):
            person = merged if found.count(merged) == 1 else self.entries.get(self.id_of(person_id))
            people.append(None if person in people else person)
        return people

    def typed_as(self, name: str, *, but: Collection[Person | None] = ()) -> Person | None:
        """Whom a name that is typed here stands for, leaving some people out."""
        here = (each for each in self.people if each == self.me or not each.from_link)
        return next((p for p in here if p not in but and is_same_name(name, p.name)), None)

    def parts_of(self, person: Person) -> list[Person]:
        """Those who were merged into this person."""
        return [each for each in self.entries.values() if each.same_as == person.id]

    def possible_duplicates(self) -> list[tuple[Person, Person]]:
        """The pairs of whom the player has yet to say whether they are one person."""
        pairs = ((each, self.find(each.maybe)) for each in self.people)
        return [(person, other) for person, other in pairs if other and other != person]

    def player_of(self, card: RaceCard) -> str:
        """The id of whoever played a card: the one on it, unless it was given away or deleted."""
        person_id = self.id_of(card.person)
        given = self.facts.get((card._replace(person=person_id).id, "player"))
        return given.value if given else person_id

    def owner_of(self, card: RaceCard) -> str:
        """Like `player_of`, but no link takes away a game that was played here.

        Unless that was under a name from a link: a "That was me" can have been a slip.
        """
        if not card.played_here:
            return self.player_of(card)
        is_claimed = card.person in self.entries and self.entries[card.person].from_link
        return (is_claimed and self.player_by_link(card)) or card.person

    def player_by_link(self, card: RaceCard) -> str:
        """The id of the person to whom a friend's link has given a card, if one has."""
        given = self.facts.get((card.id, "player"))
        return given.value if given and not given.time else ""

    def with_card_given(self, card: RaceCard, person_id: str) -> "Roster":
        """With a card given to this person, in whichever link it comes again; or deleted."""
        card = card._replace(person=self.id_of(card.person))
        as_given_before = card._replace(person=self.player_of(card) or card.person)
        as_it_came = card._replace(person=self.earlier_owners().get(card.id, card.person))
        roster = self
        for each in dict.fromkeys((card.id, as_given_before.id, as_it_came.id)):
            roster = roster.changed(each, player=person_id)
        as_given = card._replace(person=person_id)
        return roster.changed(as_given.id, player=person_id) if person_id else roster

    def corrected_races(self) -> set[str]:
        """The keys of the races in which a card was given away or deleted."""
        return {card_id.partition("/")[0] for card_id, field in self.facts if field == "player"}

    def earlier_owners(self) -> dict[str, str]:
        """For the id of each card that was given to someone, the id of who had it before."""
        given = ((key[0], fact.value) for key, fact in self.facts.items() if key[1] == "player")
        parts = ((*card_id.split("/"), now) for card_id, now in given)
        return {f"{race}/{now}/{n}": was for race, was, n, now in parts if now and now != was}

    def changed(self, subject: str, **values: str) -> "Roster":
        """The roster with facts that the player sets now. A clock that is behind does no harm."""
        now, facts = int(time.time()), {}
        for field, value in values.items():
            before = self.facts.get((subject, field), Fact(""))
            facts[subject, field] = Fact(value, max(now, before.time + 1))
        return self.joined(facts)

    def finding_or_adding(
        self, name: str, *, but: Collection[Person | None] = ()
    ) -> tuple["Roster", Person]:
        """The person for a typed name, who may be new; and the roster with them."""
        if known := self.typed_as(name, but=but):
            return self, known
        person_id = new_person_id()
        roster = self.meeting([Person(person_id)]).changed(person_id, name=name)
        return roster, roster.entries[person_id]

    def renamed(self, person: Person, name: str, but: Collection[Person | None] = ()) -> "Roster":
        """With a new name. A first name makes its bearer one with whoever it stands for here."""
        known = not (person.name or person.from_link) and self.typed_as(name, but=but)
        return self.merged(person, known) if known else self.changed(person.id, name=name)

    def without(self, person: Person) -> "Roster":
        """The roster without this person, under any of their ids."""
        roster = self
        for part in (each for each in self.entries if self._found[each] == person):
            roster = roster.changed(part, removed=YES)
        return roster

    def merged(self, person: Person, into: Person) -> "Roster":
        """Two people as one, who keeps the name of `into` if that has one."""
        if not into.name and person.name:
            person, into = into, person
        return self._unmerged(into).changed(person.id, same_as=into.id, maybe="")

    def settled(self, person_id: str, *, is_same: bool) -> "Roster":
        """With the answer to whether this person is the one whom they `maybe` are."""
        for person, other in self.possible_duplicates():
            if person.id == person_id and is_same:
                return self.merged(person, other).changed(person_id, maybe="")
        return self.changed(person_id, maybe="")

    def separated(self, person_id: str) -> "Roster":
        """With the merge of this entry undone."""
        return self._unmerged(self._found[person_id]).changed(person_id, same_as="")

    def with_me(self, person: Person) -> "Roster":
        """This person is me. So far as I had no name, it was them all along."""
        is_nameless = not self.me.name and person != self.me
        roster = self.changed(self.me.id, same_as=person.id) if is_nameless else self
        return roster.changed(DEVICE, me=person.id)

    def as_me(self, person: Person) -> "Roster":
        """This person is me under another id, as in another browser."""
        roster = self.merged(person, self.me) if self.me.name else self.with_me(person)
        return self if person == self.me else roster

    def claimed(self) -> list[Person]:
        """The people from links of whom the player has said "That was me"."""
        return [p for p in self.entries.values() if p.from_link and self._found[p.id] == self.me]

    def not_me(self, person: Person) -> "Roster":
        """With such a claim taken back. I am again who I was before it."""
        if person != self.me:
            return self.separated(person.id)
        before = next((each.id for each in self.parts_of(person) if not each.from_link), "")
        me = before or new_person_id()
        return self.meeting([Person(me)]).changed(me, same_as="").changed(DEVICE, me=me)

    def meeting(self, people: Iterable[Person]) -> "Roster":
        """The roster with those of these who are new. One whose name is in use `maybe` known."""
        strangers: dict[str, Person] = {}
        for person in people:
            person_id = self.id_of(person.id)
            is_new = person_id and person_id not in self.entries
            if is_new and (person_id not in strangers or strangers[person_id].name.islower()):
                strangers[person_id] = person
        roster, facts = self, dict[tuple[str, str], Fact]()
        used = Counter(each.colour for each in self.people) if strangers else Counter()
        for person_id, person in strangers.items():
            if (person_id, "removed") in self.facts:
                roster = roster.changed(person_id, removed="")
                continue
            used[colour := min(COLOURS, key=used.__getitem__)] += 1
            facts |= found_facts(
                person_id,
                name=person.name,
                colour=colour,
                from_link=person.from_link,
                maybe=self.namesake_id(person.name),
            )
        return roster.joined(facts)

    def namesake_id(self, name: str) -> str:
        """The id of the first person with this name, or none."""
        wanted = spellings(name) if name else frozenset()
        return next((each.id for each in self.people if wanted & spellings(each.name)), "")

    def with_current_names(self, record: Record) -> Record:
        """The record with its people's ids and present names, and a colour for each of them."""
        players, taken = list(record.players), list[str]()
        ids = [
            self.me.id if each == OLD_ME and not record.events else self.id_of(each)
            for each in ids_in(record)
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

    def _unmerged(self, person: Person) -> "Roster":
        """Without a merge of this person's that is ignored, as two tabs have merged both ways."""
        is_ignored = self.facts.get((person.id, "same_as"), Fact("")).value
        return self.changed(person.id, same_as="") if is_ignored else self

    def _merge_chain(self, person: Person) -> list[Person]:
        line = [person]
        while (into := self.entries.get(line[-1].same_as)) and into not in line:
            line.append(into)
        return line


def found_facts(subject: str, **values: str) -> dict[tuple[str, str], Fact]:
    """Facts that nobody has set here, so that any which the player sets holds over them."""
    return {(subject, field): Fact(value) for field, value in values.items() if value}

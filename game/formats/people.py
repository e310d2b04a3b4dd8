"""The roster of people as JSON."""

from game.engine.errors import MalformedError
from game.formats.fields import Fields, dump, field, require, typed, versioned
from game.formats.saves import LAST_SECOND, read_person_id
from game.model.ids import OLD_ME, is_person_id, old_id_for
from game.model.names import clean_name
from game.model.people import COLOURS, DEVICE, YES, Fact, Person, Roster, found_facts
from game.model.settings import Settings

VERSION = 2
_CHOICES = {"colour": COLOURS, "from_link": ("", YES), "removed": ("", YES)}


def write_roster(roster: Roster) -> str:
    """The roster as text."""
    subjects: dict[str, Fields] = {}
    for (subject, name), fact in roster.facts.items():
        subjects.setdefault(subject, {})[name] = fact
    return dump({"version": VERSION, "facts": subjects})


def roster_from(value: object, salt: str = "") -> Roster:
    """The roster in parsed JSON. Version 1 gets its ids from `salt`. Raises RefusedError."""
    data = versioned(value, VERSION)
    if data["version"] == 1:
        return _from_version_1(data, Roster.new(salt))
    facts = {}
    for subject, fields in field(data, "facts", dict).items():
        for name, fact in typed(fields, dict, "facts").items():
            require(type(fact) is list and list(map(type, fact)) == [str, int], name)
            require(0 <= fact[1] < LAST_SECOND, name)
            facts[subject, name] = Fact(_checked(subject, name, fact[0]), fact[1])
    require({(DEVICE, "me"), (DEVICE, "salt")} <= facts.keys(), DEVICE)
    return Roster(facts)


def roster_in(settings: Settings, salt: str = "") -> Roster:
    """For the first release, which kept no roster: the people of its last set-ups."""
    named = [each for each in (*settings.players, *settings.pad_players) if each.name]
    roster = Roster.new(salt).meeting(Person(p.person or old_id_for(p.name), p.name) for p in named)
    first = next((player for player in settings.players if player.human), None)
    me = first and first.name and roster.find(first.person or old_id_for(first.name))
    return roster.joined(found_facts(roster.me.id, same_as=me.id)) if me else roster


def _checked(subject: str, name: str, value: str) -> str:
    """The value of a fact, if a subject like this one can have it."""
    if subject == DEVICE:
        require(name in ("me", "salt"), name)
        _require_id(value)
    elif name == "player":
        require(subject.count("/") == 2 and subject.isascii(), name)
    else:
        _require_id(subject)
        require(name in Person._fields[1:] and value in _CHOICES.get(name, [value]), name)
    if value and name in ("player", "same_as", "maybe"):
        _require_id(value)
    return clean_name(value) if name == "name" else value


def _require_id(text: str) -> None:
    if not is_person_id(text):
        raise MalformedError("bad-person", text=text.encode(errors="replace").decode())


def _from_version_1(data: Fields, empty: Roster) -> Roster:
    """It was a list of people, whose ids were made from their names."""

    def new_id(fields: Fields, name: str) -> str:
        return empty.id_of(read_person_id(fields, name))

    facts = found_facts(DEVICE, salt=empty.salt, me=new_id(data, "me") or empty.me.id)
    for entry in field(data, "people", list):
        person = typed(entry, dict, "people")
        require(bool(new_id(person, "id")), "id")
        facts |= found_facts(
            new_id(person, "id"),
            name=clean_name(field(person, "name", str, "")),
            colour=_checked(empty.me.id, "colour", field(person, "colour", str)),
            same_as=new_id(person, "same_as"),
            from_link="" if person.get("name") or person["id"] == OLD_ME else YES,
        )
    return Roster(facts)

"""What the people on this device are called."""

from game.model.names import told_apart
from game.model.people import COLOURS, Person, Roster
from game.storage.stats.statistics import GUEST
from game.ui.text.names import numbered
from game.ui.text.words import N_, _, cached_per_language, pgettext

_FACES = (
    *(N_("Chick"), N_("Penguin"), N_("Pig"), N_("Dinosaur")),
    *(N_("Cat"), N_("Koala"), N_("Lion"), N_("Alien")),
)


def person_name(person: Person, roster: Roster) -> str:
    """A name that nobody else here has."""
    if person.id.startswith(GUEST):
        return numbered(int(person.id.removeprefix(GUEST)))
    return _names(roster).get(person.id) or _own_name(person, roster)


def face_name(colour: str) -> str:
    """The name of the face that goes with a person's colour."""
    return _(_FACES[COLOURS.index(colour)])


@cached_per_language(1)
def _names(roster: Roster) -> dict[str, str]:
    names = told_apart([_own_name(person, roster) for person in roster.people])
    return {person.id: name for person, name in zip(roster.people, names, strict=True)}


def _own_name(person: Person, roster: Roster) -> str:
    if person.name:
        return person.name
    if person == roster.me:
        return pgettext("player", "You")
    is_local = person.id in roster.entries and not person.from_link
    return _("Games without a name") if is_local else _("Friend")

"""One person's page, and what can be done on it."""

from game.model.names import clean_name, is_same_name
from game.model.people import COLOURS, Person, Roster
from game.storage.stats.statistics import Tally
from game.ui.actions.codec import Action, Typed
from game.ui.text.people import face_name, person_name
from game.ui.text.words import _, pgettext
from game.ui.widgets.badges import person_badge, proper_name
from game.ui.widgets.forms import grid, labelled, name_field, select
from game.ui.widgets.markup import Child, Html, button, h


class ShowPerson(Action):
    """Show this person's page; or without one, the list."""

    person: str


class TypeName(Typed):
    pass


class ChooseFace(Action):
    colour: str


class BeMe(Action):
    pass


class ConsiderMerging(Action):
    person: str


class MergeWith(Action):
    person: str


class Separate(Action):
    person: str


class Forget(Action):
    pass


def person_page(
    person: Person,
    roster: Roster,
    name: str,
    records: dict[Person, Tally],
    *,
    is_unused: bool,
    to_merge: str,
) -> Child:
    """`name` is what stands in the field. Only someone without games can be removed."""
    field = name_field(TypeName(""), name, ShowPerson(""), enterkeyhint="done")
    others = (each for each in roster.people if each != person)
    namesake = next((each for each in others if is_same_name(clean_name(name), each.name)), None)
    is_me = person == roster.me
    rows: list[list[Child]] = [[person_name(each, roster), *records[each]] for each in records]
    return [
        labelled(_("Name"), field),
        namesake and namesake not in records and _namesake(namesake, roster),
        _faces(person),
        _shared_face(person, roster),
        bool(records) and grid([_("Against"), _("Won"), _("Drawn"), _("Lost")], rows),
        h("p.note", _("This is you: daily games and friends' challenges are played as you."))
        if is_me
        else button(".pill.wide", BeMe(), _("This is me")),
        _merging(person, roster, set(records), roster.find(to_merge)),
        is_unused and not is_me and button(".pill.wide.danger", Forget(), _("Remove")),
    ]


def _faces(person: Person) -> Html:
    buttons = (
        button(
            "",
            ChooseFace(colour),
            person_badge(person._replace(colour=colour)),
            aria_label=face_name(colour),
            aria_pressed=colour == person.colour,
        )
        for colour in COLOURS
    )
    return h("div.swatches.tints", buttons, role="group", aria_label=pgettext("person", "Face"))


def _namesake(other: Person, roster: Roster) -> Html:
    text = _("There is another {name} here.", name=person_name(other, roster))
    return h("div.row", h("p", text), button(".pill", MergeWith(other.id), _("Same person")))


def _shared_face(person: Person, roster: Roster) -> Child:
    alike = [each for each in roster.people if each.colour == person.colour and each != person]
    text = _("{name} has this face too. In a game together, one of them gets another.")
    return bool(alike) and h("p.note", text.format(name=person_name(alike[0], roster)))


def _merging(person: Person, roster: Roster, opponents: set[Person], other: Person | None) -> Child:
    """`other` has been chosen, and one more tap merges them."""
    names = {each.id: person_name(each, roster) for each in roster.people if each != person}
    parts = [_part(each, roster) for each in roster.parts_of(person)]
    choice = select(ConsiderMerging, {"": "–"} | names, other.id if other else "")
    merge = button(".pill.wide", MergeWith(other.id) if other else None, _("Merge"))
    warning = other in opponents and h("p.note.warning", _("They have played each other."))
    return bool(names or parts) and h(
        "details",
        h("summary", _("The same person under another name?")),
        h("p.note", _("Merged people share one history. They can be separated again.")),
        bool(parts) and h("ul.seats", parts),
        bool(names) and [labelled(_("Same person"), choice), warning, merge],
    )


def _part(part: Person, roster: Roster) -> Html:
    name, verb = person_name(part, roster), _("Separate")
    return h(
        "li",
        h("span.level", person_badge(part), h("b", proper_name(name))),
        button(".pill", Separate(part.id), verb, aria_label=f"{verb}: {name}"),
    )

"""The question whether someone who came in a link or a backup is a person who was here before."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.model.names import is_same_name
from game.model.people import Person, Roster
from game.ui.actions.codec import Command
from game.ui.text.words import _
from game.ui.widgets.markup import Child, button, h

if TYPE_CHECKING:
    from game.ui.context import Context


class AnswerSamePerson(Command):
    """Say whether a newcomer is the person whom they may be."""

    person: str
    is_same: bool

    def run(self, ctx: "Context") -> None:
        roster = ctx.games.people.read().settled(self.person, is_same=self.is_same)
        ctx.session.change_people(roster)
        if screen := ctx.router.screen:
            screen.load()


def same_person_question(roster: Roster, among: Collection[Person] | None = None) -> Child:
    """The first open question, about anyone or about one of these people."""
    possible_duplicates = [
        pair for pair in roster.possible_duplicates() if among is None or pair[0] in among
    ]
    if not possible_duplicates:
        return None
    person, other = possible_duplicates[0]
    if is_same_name(person.name, other.name):
        text = _("Two people here are called {name}. Are they the same person?", name=other.name)
        yes, no = _("Same person"), _("Two people")
    elif person.name and other.name:
        text = _("Are {name} and {other} the same person?", name=person.name, other=other.name)
        yes, no = _("Same person"), _("Two people")
    else:
        text, yes, no = _("Is that backup your own?"), _("It is mine"), _("Someone else's")
    choices = h(
        "div.choices",
        button(".pill", AnswerSamePerson(person.id, is_same=True), yes),
        button(".pill", AnswerSamePerson(person.id, is_same=False), no),
    )
    return h("aside.aside", h("p", text), choices)

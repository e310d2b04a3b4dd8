"""What tells players apart at a glance: a colour, and initials or a face."""

from game.engine.record import Player
from game.model.people import Person
from game.ui.text.initials import initial
from game.ui.widgets.faces import Mood, face
from game.ui.widgets.markup import Html, h


def tint(player: Player, seat: int) -> str:
    """The name of a player's colour: a rival's own, a person's own, or else their seat's."""
    return player.kind if player.computer else player.colour or str(seat)


def badge(player: Player, seat: int, initials: str, mood: Mood = Mood.CALM) -> Html:
    """The player's mark. It stands beside their name, so a screen reader passes over it."""
    return h(
        "span.badge",
        player.computer and face(player.kind, mood),
        h("span", initials),
        data_tint=tint(player, seat),
        aria_hidden=True,
    )


def person_badge(person: Person, name: str) -> Html:
    """The mark of someone who is not at a table, where their name stands beside it."""
    return badge(person.seated(), 0, initial(name))

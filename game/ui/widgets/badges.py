"""What tells players apart: a face in a colour of their own, and their name."""

import re
from collections.abc import Sequence

from game.engine.record import Player
from game.model.people import Person
from game.strategy.levels import LEVELS
from game.ui.text.rivals import rival_name
from game.ui.text.words import _
from game.ui.widgets.faces import Mood, face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, classes, h, join, unseen


def tint(player: Player, seat: int) -> str:
    """The name of a player's colour and face: a rival's own, a person's own, or their seat's."""
    return player.kind if player.computer else player.colour or str(seat)


def badge(player: Player, seat: int, mood: Mood = Mood.CALM) -> Html:
    """The player's face. It stands beside their name, so a screen reader passes over it."""
    return h("span.badge", face(tint(player, seat), mood))


def person_badge(person: Person) -> Html:
    """The face of someone who is not at a table."""
    return badge(person.seated(), 0)


def proper_name(name: str) -> Html:
    """A name, which keeps its own direction of writing and which a browser must not translate."""
    return h("bdi", name, translate="no")


def with_proper_names(text: str, names: Sequence[str]) -> Html:
    """A sentence in which these names are marked as names."""
    if not names:
        return join(text)
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({choices})(?!\w)", text)
    return join(proper_name(part) if place % 2 else part for place, part in enumerate(parts))


def name_or_initials(player: Player, name: str, initials: str) -> Html:
    """A name. The style sheet shows the initials wherever the whole of it does not fit."""
    translate = "no" if player.name or player.computer else None
    return h("span.name", h("span", name, data_initials=initials), translate=translate)


def all_rivals(beaten: Sequence[str], scores: Sequence[int] = ()) -> Html:
    """The five rivals side by side, with a tick for each that is beaten, and perhaps scores."""
    rivals = (
        h(
            "li" + classes(lost=level in beaten),
            face(level, Mood.SAD if level in beaten else Mood.CALM),
            h("small", proper_name(rival_name(level))),
            " ",
            h(
                "b",
                level in beaten and [icon("check"), unseen(_("Beaten") + " ")],
                scores[place] if scores else None,
            ),
        )
        for place, level in enumerate(LEVELS)
    )
    return h("ul.all-rivals", rivals)

"""Everyone who has played one set of dice, in one table."""

from game.model.people import Roster
from game.model.races import Race
from game.ui.text.people import person_name
from game.ui.text.words import _, number
from game.ui.widgets.badges import person_badge
from game.ui.widgets.forms import grid
from game.ui.widgets.markup import Child, Html, h


def standings(races: list[Race], roster: Roster) -> Html:
    """From results with one key, in the order in which they count. A second try has no place."""
    entries = [(race.own, race.scores[0]) for race in races]
    entries += [(race.friend, race.scores[1]) for race in races]
    tries = list(dict.fromkeys((roster.find(person_id), total) for person_id, total in entries))
    first = dict(reversed(tries))
    rows: list[list[Child]] = []
    for person, total in sorted(tries, key=lambda each: -each[1]):
        if person:
            name, counts = person_name(person, roster), first[person] == total
            place = 1 + sum([other > total for other in first.values()])
            who = h(
                "span.level",
                person_badge(person, name),
                name,
                not counts and h("small", _("second try")),
            )
            rows.append([who, number(place) if counts else "–", h("b", number(total))])
    return grid([_("Player"), _("Place"), _("Score")], rows)

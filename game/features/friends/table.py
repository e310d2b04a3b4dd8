"""Everyone who has played one set of dice, in one table."""

from collections.abc import Callable

from game.model.marks import Caveat
from game.model.people import Person, Roster
from game.model.races import RaceCard
from game.storage.stats.races import Race
from game.ui.text.people import person_name
from game.ui.text.words import N_, _, number
from game.ui.widgets.badges import person_badge, proper_name
from game.ui.widgets.markup import Child, Html, classes, h

_CAVEATS = {Caveat.HELPED: N_("had help"), Caveat.KNOWN_DICE: N_("could know the dice")}


def score_table(
    race: Race, roster: Roster, beside: Callable[[Person, RaceCard], Child] = lambda _p, _c: None
) -> Html:
    """The best first, and last those who have yet to play. `beside` gives a control for a row."""
    totals = list(race.totals.values())

    def row(person: Person, card: RaceCard) -> Html:
        name, total = person_name(person, roster), card.total
        counts = total is not None and total == race.total(person)
        if total is None:
            note = _("has not played yet")
        else:
            note = _(_CAVEATS[card.caveat]) if card.caveat else ""
            note = note if counts else _("a second game, which does not count")
        return h(
            "li" + classes(own=person == race.own),
            h("span.place", number(1 + totals.index(total or 0)) if counts else "–"),
            person_badge(person),
            h("span.about", h("b", proper_name(name)), " ", note and h("small", note)),
            total is not None and h("b.points", number(total)),
            beside(person, card),
        )

    return h(
        "ol.score-table", (row(each, card) for each in race.cards for card in race.tries(each))
    )

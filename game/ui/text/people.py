"""What the people on this device are called, and how they stand against each other."""

from game.model.game import Game
from game.model.people import COLOURS, UNNAMED, Person, Roster
from game.storage.figures.series import Series, series_of
from game.storage.figures.statistics import GUEST
from game.storage.store import Listing
from game.ui.text.names import numbered, told_apart
from game.ui.text.words import N_, _, ngettext, pgettext, remembered

_COLOURS = (
    *(N_("Yellow"), N_("Blue"), N_("Coral"), N_("Green")),
    *(N_("Lilac"), N_("Grey"), N_("Orange"), N_("Teal")),
)


def person_name(person: Person, roster: Roster) -> str:
    """A name that nobody else here has."""
    if person.id.startswith(GUEST):
        return numbered(int(person.id.removeprefix(GUEST)))
    return _names(roster).get(person.id) or _own_name(person, roster)


def person_colour_name(colour: str) -> str:
    """The name of a person's colour."""
    return _(_COLOURS[COLOURS.index(colour)])


def about_races() -> str:
    """How playing a friend works."""
    return _(
        "Play your game, and send it as a link. Your friend races you on the same dice, "
        "whenever they like."
    )


def send_label(friend: Person | None, roster: Roster) -> str:
    """For the button that sends a game to this friend, or to anyone."""
    if friend and friend.name:
        return _("Send to {name}", name=person_name(friend, roster))
    return _("Send to a friend")


def standing_after(race: Game, listing: Listing) -> str:
    """How the series stands that a race belongs to, if it belongs to one."""
    series = series_of(listing, *(player.person for player in race.record.players))
    return series_line(series, listing.roster) if series else ""


def series_line(series: Series, roster: Roster) -> str:
    """Who leads a series."""
    own, friend, (won, drawn, lost) = series.own, series.friend, series.tally
    score = f"{max(won, lost)}–{min(won, lost)}"
    if not series.races:
        return _("No games finished yet")
    if won == lost:
        line = _("Level at {score}", score=score)
    elif won > lost and own == roster.me:
        line = _("You lead {score}", score=score)
    else:
        leader = person_name(own if won > lost else friend, roster)
        line = _("{name} leads {score}", name=leader, score=score)
    draws = ngettext("{n} draw", "{n} draws", drawn)
    return f"{line} · {draws}" if drawn else line


@remembered(1)
def _names(roster: Roster) -> dict[str, str]:
    names = told_apart([_own_name(person, roster) for person in roster.people])
    return {person.id: name for person, name in zip(roster.people, names, strict=True)}


def _own_name(person: Person, roster: Roster) -> str:
    if person.name:
        return person.name
    if person == roster.me:
        return pgettext("player", "You")
    return _("Games without a name") if person.id == UNNAMED else _("Friend")

"""How races and series stand, in words."""

from game.model.people import Roster
from game.storage.stats.races import Race, Series, card_in_doubt, series_of
from game.ui.text.invitations import first_few
from game.ui.text.people import person_name
from game.ui.text.words import _, ngettext, number


def race_headline(race: Race, roster: Roster) -> str:
    """Whose turn it is, or who has won."""
    if card_in_doubt(race, roster):
        return _("Who are you?")
    totals = race.totals
    waiting = [person_name(each, roster) for each in race.friends if each not in totals]
    if race.is_own_turn or (race.dice and race.own not in race.cards):
        return _("Your turn")
    if len(totals) < 2:
        return (
            _("Waiting for {name}", name=first_few(waiting))
            if waiting
            else _("Waiting for an answer")
        )
    *others, last = [each for each in totals if totals[each] == max(totals.values())]
    name = person_name(last, roster)
    if others:
        first = first_few([person_name(each, roster) for each in others])
        return _("A draw: {first} and {last}", first=first, last=name)
    if waiting:
        return _("You are ahead") if last == roster.me else _("{name} is ahead", name=name)
    return _("You win!") if last == roster.me else _("{name} wins!", name=name)


def scores_line(race: Race, roster: Roster) -> str:
    """The best scores; or before there are any, who is invited."""
    scores = [f"{person_name(each, roster)} {number(n)}" for each, n in race.totals.items()]
    return first_few(scores or [person_name(each, roster) for each in race.friends])


def series_after(race: Race, races: dict[str, Race], roster: Roster) -> str:
    """How the series stands, for a race between two people that is not their first."""
    if len(race.friends) != 1:
        return ""
    series = series_of(races, race.own, race.friends[0])
    return series_line(series, roster) if any(r is not race for r in series.races) else ""


def series_line(series: Series, roster: Roster) -> str:
    """Who leads a series."""
    own, friend, (won, drawn, lost) = series.own, series.friend, series.tally
    score = f"{max(won, lost)}–{min(won, lost)}"
    if won == lost:
        line = _("Level at {score}", score=score)
    elif won > lost and own == roster.me:
        line = _("You lead {score}", score=score)
    else:
        leader = person_name(own if won > lost else friend, roster)
        line = _("{name} leads {score}", name=leader, score=score)
    draws = ngettext("{n} draw", "{n} draws", drawn)
    return f"{line} · {draws}" if drawn else line

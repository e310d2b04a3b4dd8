"""A month of daily games."""

from datetime import date, timedelta

from game.ui.actions.codec import Action
from game.ui.platform import Locale
from game.ui.text.words import _, language
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, classes, h, unseen

_WEEK = 7
_WEEK_BEGINS_ON_SUNDAY = ("BR", "CA", "IL", "IN", "JP", "MX", "US")


class TurnMonth(Action):
    """Show the month this many on, or back."""

    repeatable = True
    by: int


def month_after(month: date, by: int) -> date:
    """The first day of a later or earlier month."""
    year, index = divmod(12 * month.year + month.month - 1 + by, 12)
    return date(year, index + 1, 1)


def calendar(month: date, today: date, scores: dict[date, int], locale: Locale) -> Html:
    """The month that begins on this day, with the score of each day that was played."""
    shift = 1 if locale.region().country in _WEEK_BEGINS_ON_SUNDAY else 0
    start = month - timedelta((month.weekday() + shift) % _WEEK)
    firsts = [
        start + timedelta(days) for days in range(0, (month_after(month, 1) - start).days, _WEEK)
    ]
    weeks = [[first + timedelta(days) for days in range(_WEEK)] for first in firsts]

    def cell(day: date) -> Html:
        if day.month != month.month:
            return h("td")
        score = scores.get(day)
        return h(
            "td" + classes(played=score is not None, today=day == today),
            h("span", day.day),
            score is not None and [unseen(", " + _("Score") + " "), h("b", score)],
            aria_current="date" if day == today else None,
        )

    def turn(by: int, art: str, label: str, *, enabled: bool) -> Html:
        return button(".plain-icon", TurnMonth(by), icon(art), enabled=enabled, aria_label=label)

    title = locale.day_text(month, language(), month="long", year="numeric")
    weekdays = (locale.day_text(day, language(), weekday="short") for day in weeks[0])
    return h(
        "section.calendar",
        h(
            "div.row",
            h("h3", title),
            turn(-1, "back", _("Earlier month"), enabled=month > min(scores, default=month)),
            turn(1, "next", _("Later month"), enabled=month_after(month, 1) <= today),
        ),
        h(
            "table",
            h("thead", h("tr", (h("th", name, scope="col") for name in weekdays))),
            h("tbody", (h("tr", map(cell, week)) for week in weeks)),
            aria_label=title,
        ),
    )

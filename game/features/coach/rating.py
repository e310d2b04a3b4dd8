"""The score that someone plays like, how sure that is, and which way it is going."""

from game.strategy.coach.rating import Rating, closest_level, rating, trend
from game.strategy.evaluators import evaluator
from game.strategy.table import Table
from game.ui.text.rivals import rival_name
from game.ui.text.words import _, ngettext, number
from game.ui.widgets.charts import Axis, line_chart, round_ticks
from game.ui.widgets.faces import face
from game.ui.widgets.forms import folded_grid
from game.ui.widgets.markup import Child, h

_CHARTED = 40


def rating_section(mistakes: list[float], table: Table, name: str | None, width: int) -> Child:
    """From the points lost in each game, oldest first. Without a `name` it is the reader's."""
    now = rating(table.par, mistakes)
    averages = table.level_averages
    level = closest_level(table, now.score)
    match = _(
        "The closest rival is {name}, who averages {score}.",
        name=rival_name(level),
        score=number(averages[level]),
    )
    head = _("{name} plays like", name=name) if name else _("You play like")
    meaning = _("That is the average score once luck is taken out. Perfect play averages {best}.")
    if not evaluator(table.rules).is_exact:
        meaning = _("That is an estimate of the average score once luck is taken out.")
    return [
        h(
            "section.rating",
            h(
                "p",
                h("span", head),
                " ",
                h("b", number(now.score)),
                " ",
                h("small", _sureness(now)),
            ),
            h("p.match", face(level), h("span", match)),
        ),
        h("p.note", meaning.format(best=number(table.par))),
        h("p", _trend_text(mistakes)),
        _chart(mistakes, table, width),
    ]


def _sureness(now: Rating) -> str:
    if now.margin is None:
        return ngettext("a first guess, from {n} game", "a first guess, from {n} games", now.games)
    return _(
        "give or take {margin}, from the last {games} games",
        margin=number(max(now.margin, 1)),
        games=now.games,
    )


def _trend_text(mistakes: list[float]) -> str:
    found = trend(mistakes)
    if not found:
        return _("A trend shows after six games.")
    if not found.is_clear:
        line = _("No clear change between the last {games} games and the {games} before.")
    elif found.change > 0:
        line = _("Up {points} in the last {games} games, against the {games} before.")
    else:
        line = _("Down {points} in the last {games} games, against the {games} before.")
    return line.format(points=number(abs(found.change)), games=found.games)


def _chart(mistakes: list[float], table: Table, width: int) -> Child:
    count = len(mistakes)
    if count < 3:
        return None
    games = range(max(1, count - _CHARTED + 1), count + 1)
    points = [(game, rating(table.par, mistakes[:game]).score) for game in games]
    title = _("After each game")
    x_axis = Axis([tick for tick in round_ticks(games[0], count) if tick in games], number)
    y_axis = Axis(round_ticks(min(score for _game, score in points), table.par), number)
    rows = ([number(game), number(score)] for game, score in points)
    return [
        h("h3", title),
        line_chart(width, title, points, x_axis, y_axis, level=table.par),
        folded_grid([_("Game"), title], rows),
    ]

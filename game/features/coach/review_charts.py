"""The review's two charts, each with its equivalent in text."""

from itertools import groupby

from game.engine.state import State
from game.strategy.coach.review import SeatReview, Swing
from game.ui.text.words import _, number, percent
from game.ui.widgets.charts import Axis, Highlight, Point, line_chart, round_ticks
from game.ui.widgets.forms import folded_grid
from game.ui.widgets.markup import Child, h

_SWINGS_MARKED = 4
_BIG_SWING = 5


def expectation_chart(seat: SeatReview, width: int) -> Child:
    """The expected final score from par to the end, with the big swings marked."""
    if not seat.swings:
        return None
    rounds = [(turn, list(swings)) for turn, swings in groupby(seat.swings, lambda s: s.round)]
    placed = [
        ((turn - 1 + (step + 1) / len(swings), swing.expected), swing)
        for turn, swings in rounds
        for step, swing in enumerate(swings)
    ]
    points: list[Point] = [(rounds[0][0] - 1, seat.par), *(point for point, _swing in placed)]
    biggest = sorted(placed, key=lambda pair: -abs(pair[1].change))[:_SWINGS_MARKED]
    big = sorted(pair for pair in biggest if abs(pair[1].change) >= _BIG_SWING)
    marks = [
        Highlight(point, _kind(swing), number(swing.change, signed=True)) for point, swing in big
    ]
    scores = [score for _when, score in points]
    title = _("Expected final score, round by round")
    y_axis = Axis(round_ticks(min(scores), max(scores)), number)
    x_axis = Axis([turn for turn, _swings in rounds], number)
    rows = (
        [
            turn,
            number(sum(swing.change for swing in swings if swing.by_luck), 1, signed=True),
            number(sum(swing.change for swing in swings if not swing.by_luck), 1),
            number(swings[-1].expected, 1),
        ]
        for turn, swings in rounds
    )
    return [
        h("h3", title),
        line_chart(width, title, points, x_axis, y_axis, level=seat.par, marks=marks),
        h("ul.swings", (h(f"li.{_kind(swing)}", _swing_text(swing)) for _point, swing in big)),
        folded_grid([_("Round"), _("Luck"), _("Mistakes"), _("Expected score")], rows),
    ]


def win_chart(chances: list[tuple[float, ...]], seat: int, start: State, width: int) -> Child:
    """One seat's chance of winning after every turn."""
    players, first = len(start.cards), start.card.turns_played
    points = [(first + turn / players, shares[seat]) for turn, shares in enumerate(chances)]
    whole = [(int(when), chance) for when, chance in points[players::players]]
    title = _("Chance of winning")
    x_axis, y_axis = Axis([when for when, _chance in whole], number), Axis([0, 0.5, 1], percent)
    return [
        h("h3", title),
        line_chart(width, title, points, x_axis, y_axis),
        folded_grid([_("Round"), title], ([when, percent(chance)] for when, chance in whole)),
    ]


def _kind(swing: Swing) -> str:
    return "mistake" if not swing.by_luck else "lucky" if swing.change > 0 else "unlucky"


def _swing_text(swing: Swing) -> str:
    texts = {
        "lucky": _("Round {round}: a lucky roll, {change}"),
        "unlucky": _("Round {round}: an unlucky roll, {change}"),
        "mistake": _("Round {round}: a costly choice, {change}"),
    }
    return texts[_kind(swing)].format(
        round=swing.round, change=number(swing.change, 1, signed=True)
    )

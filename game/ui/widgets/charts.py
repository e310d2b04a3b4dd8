"""Small SVG charts. Each takes a description, which is what a screen reader gets."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.widgets.markup import Html, h

Point = tuple[float, float]

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 170, 42, 14, 18, 22


class Highlight(NamedTuple):
    """A point to single out. Its `kind` sets its shape and colour."""

    at: Point
    kind: str
    label: str


class Axis(NamedTuple):
    """Where the ticks stand, and how to write them."""

    ticks: Sequence[float]
    text: Callable[[float], str]


def round_ticks(low: float, high: float) -> list[float]:
    """At most six round values that cover a range."""
    span = max(high - low, 1)
    unit = 10 ** math.floor(math.log10(span / 4))
    step = next(unit * factor for factor in (1, 2, 5, 10) if span / (unit * factor) <= 4)
    step = max(step, 1)
    first = math.floor(low / step)
    return [tick * step for tick in range(first, max(math.ceil(high / step), first + 1) + 1)]


def line_chart(
    width: int,
    description: str,
    points: Sequence[Point],
    x_axis: Axis,
    y_axis: Axis,
    *,
    level: float | None = None,
    marks: Sequence[Highlight] = (),
) -> Html:
    """A line through `points`, with a dashed one at `level`."""
    x = _scale(points[0][0], points[-1][0], _LEFT, width - _RIGHT)
    y = _scale(y_axis.ticks[0], y_axis.ticks[-1], _HEIGHT - _BOTTOM, _TOP)
    line = " ".join(f"{x(a)},{y(b)}" for a, b in points)
    floor = f"{x(points[-1][0])},{_HEIGHT - _BOTTOM} {_LEFT},{_HEIGHT - _BOTTOM}"
    labelled: list[Point] = []  # A label that would overprint an earlier one is left out.

    def marked(mark: Highlight) -> Html:
        across, down = x(mark.at[0]), y(mark.at[1])
        if mark.kind == "mistake":
            shape = h("path", d=f"M{across} {down - 6}l6 6-6 6-6-6z")
        else:
            shape = h("circle", cx=across, cy=down, r=4.5)
        above = mark.kind == "lucky" or down > _HEIGHT - _BOTTOM - 20
        at = (min(across, width - 16), down + (-9 if above else 18))
        clear = all(abs(at[0] - a) > 26 or abs(at[1] - b) > 12 for a, b in labelled)
        if clear:
            labelled.append(at)
        return h(f"g.mark.{mark.kind}", shape, clear and h("text", mark.label, x=at[0], y=at[1]))

    return _chart(
        width,
        description,
        _gridlines(width, y_axis, y),
        h("polygon.area", points=f"{line} {floor}"),
        *([] if level is None else [h("path.par", d=f"M{_LEFT} {y(level)}H{width - _RIGHT}")]),
        h("polyline.line", points=line),
        *(h("text", x_axis.text(tick), x=x(tick), y=_HEIGHT - 5) for tick in x_axis.ticks),
        *map(marked, marks),
    )


def bar_chart(width: int, description: str, bars: Sequence[tuple[str, int]], y_axis: Axis) -> Html:
    """Labelled bars; where they are many, only some labels are written."""
    y = _scale(0, y_axis.ticks[-1], _HEIGHT - _BOTTOM, _TOP)
    step = (width - _LEFT - _RIGHT) / len(bars)
    every = math.ceil(30 / step)
    parts = []
    for index, (label, count) in enumerate(bars):
        left = round(_LEFT + index * step, 1)
        size = {"width": round(step * 0.86, 1), "height": round(y(0) - y(count), 1)}
        parts.append(h("rect.bar", x=left, y=y(count), rx=2, **size))
        if index % every == 0:
            parts.append(h("text", label, x=left, y=_HEIGHT - 5))
    return _chart(width, description, _gridlines(width, y_axis, y), *parts)


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: round(start + (value - low) / (high - low or 1) * (end - start), 1)


def _gridlines(width: int, axis: Axis, y: Callable[[float], float]) -> Html:
    return h(
        "g.grid",
        (h("path", d=f"M{_LEFT} {y(tick)}H{width - _RIGHT}") for tick in axis.ticks),
        (h("text", axis.text(tick), x=_LEFT - 6, y=y(tick) + 4) for tick in axis.ticks),
    )


def _chart(width: int, description: str, *parts: Html) -> Html:
    return h(
        "svg.chart", *parts, viewBox=f"0 0 {width} {_HEIGHT}", role="img", aria_label=description
    )

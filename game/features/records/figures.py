"""A player's statistics and the count of faces, drawn."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from game.engine.dice import FACES
from game.engine.rules import Rules
from game.storage.stats.statistics import BIN, Fairness, Figures
from game.strategy.evaluators import evaluator
from game.strategy.levels import LEVELS
from game.ui.text.names import all_alike_name, box_name, level_name, rival_and_level
from game.ui.text.words import _, number, percent, pgettext
from game.ui.widgets.charts import Axis, bar_chart, line_chart, round_ticks
from game.ui.widgets.forms import folded_grid, grid, tiles
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Child, h

if TYPE_CHECKING:
    from game.strategy.facts import Facts
    from game.strategy.solved_table import SolvedTable
    from game.strategy.table import Table

_TREND_POINTS = 30
_RECENT = 10
_TOO_FEW_ROLLS = 60
_RARE = 0.01


def player_figures(found: Figures, rules: Rules, table: "Table | None", width: int) -> Child:
    """Everything known about one player under one rule set."""
    headline = {
        _("Games"): number(found.games),
        _("Average"): number(found.average, 1),
        pgettext("score", "Best"): number(found.best),
    }
    against: Iterable[list[Child]] = (
        [rival_and_level(level, rules), *found.against[level]]
        for level in LEVELS
        if level in found.against
    )
    return [
        tiles(headline),
        bool(found.against) and grid([_("Opponent"), _("Won"), _("Drawn"), _("Lost")], against),
        _trend(found.mistakes, width),
        _histogram(found.histogram, width),
        h("h3", _("Box averages")),
        _beside_optimal(found, rules, table),
    ]


def fair_dice(people: Fairness, computers: Fairness) -> Child:
    """The faces rolled by people and by computers, against one in six each."""

    def share(counts: list[int], face: int) -> str:
        count = counts[face - 1]
        return f"{number(count)} ({percent(count / sum(counts), 1)})" if sum(counts) else "–"

    rows = (
        [
            small_dice((face,)),
            share(people.counts, face),
            share(computers.counts, face),
            percent(1 / 6, 1),
        ]
        for face in FACES
    )
    verdicts = (
        h("p", h("b", f"{who}: "), _fairness_text(sum(found.counts), found.chance))
        for who, found in ((_("People"), people), (_("Computer"), computers))
    )
    return [
        h("p", _("A game's dice are drawn by chance before it starts, whoever sits in each seat.")),
        grid([_("Face"), _("People"), _("Computer"), _("Expected")], rows),
        verdicts,
    ]


def _fairness_text(rolled: int, chance: float) -> str:
    if rolled < _TOO_FEW_ROLLS:
        return _("too few dice to tell yet.")
    if chance < _RARE:
        return _(
            "unusually uneven. Fair dice do this {chance} of the time.", chance=percent(chance, 1)
        )
    return _(
        "as expected. Fair dice are at least this uneven {chance} of the time.",
        chance=percent(chance),
    )


def _trend(mistakes: list[float], width: int) -> Child:
    """Long histories are averaged in equal runs of games, so that the trend shows."""
    if len(mistakes) < 2:
        return None
    run = -(-len(mistakes) // _TREND_POINTS)
    ends = range(len(mistakes), 0, -run)[::-1]
    points = [(end, _mean(mistakes[max(0, end - run) : end])) for end in ends]
    half = min(_RECENT, len(mistakes) // 2)
    change = _(
        "Points lost per game: {first} in your earliest games, {latest} in your latest.",
        first=number(_mean(mistakes[:half]), 1),
        latest=number(_mean(mistakes[-half:]), 1),
    )
    title = _("Mistakes per game")
    x_axis = Axis(
        [tick for tick in round_ticks(ends[0], ends[-1]) if ends[0] <= tick <= ends[-1]], number
    )
    y_axis = Axis(round_ticks(0, max(lost for _end, lost in points)), number)
    return [
        h("h3", title),
        line_chart(width, title, points, x_axis, y_axis),
        h("p", change),
        folded_grid(
            [_("Games"), _("Mistakes")], ([number(end), number(lost, 1)] for end, lost in points)
        ),
    ]


def _histogram(counts: dict[int, int], width: int) -> Child:
    starts = range(max(0, min(counts) - BIN), max(counts) + 2 * BIN, BIN)
    bars = [(number(start), counts.get(start, 0)) for start in starts]
    rows = ([f"{start}–{start + BIN - 1}", number(counts[start])] for start in sorted(counts))
    title = _("Scores")
    return [
        h("h3", title),
        bar_chart(width, title, bars, Axis(round_ticks(0, max(counts.values())), number)),
        folded_grid([_("Score"), _("Games")], rows),
    ]


def _beside_optimal(found: Figures, rules: Rules, table: "Table | None") -> Child:
    def column(averages: "Figures | Facts") -> list[str]:
        rates = (averages.upper_bonus_rate, averages.all_alike_rate)
        return [*(number(points, 1) for points in averages.box_averages), *map(percent, rates)]

    names = [box_name(box.id) for box in rules.boxes]
    names += [
        _("Games with the bonus"),
        _("Games with a {all_alike}", all_alike=all_alike_name(rules)),
    ]
    if not evaluator(rules).is_exact:
        return grid([_("Box"), _("Average")], zip(names, column(found), strict=True))
    best = column(cast("SolvedTable", table).facts) if table else ["–"] * len(names)
    return grid(
        [_("Box"), _("Average"), level_name("optimal")],
        zip(names, column(found), best, strict=True),
    )


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)

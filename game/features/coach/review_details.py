"""All of a review that is for those who ask: the sums, the charts and every decision."""

from game.features.coach.findings import GameReview
from game.features.coach.hint_panel import move_label
from game.features.coach.review_charts import expectation_chart, win_chart
from game.features.coach.verdicts import grade_name
from game.model.origins import PositionGame
from game.strategy.coach.review import Decision
from game.strategy.solved_table import SolvedTable
from game.ui.actions.codec import Action
from game.ui.text.words import _, number, percent
from game.ui.widgets.forms import grid, waiting
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import NOTHING, Child, Html, acting, button, h, join, unseen


class StepFrom(Action):
    """Step through the decisions on the board, from this one."""

    decision: int


class FoldDetails(Action):
    """The details were opened or closed. The browser does that; the review remembers it."""

    repeatable = True


def details(found: GameReview, seat: int, width: int, *, unfolded: bool) -> Html:
    """For one seat, folded away."""
    mine = found.seats[seat]
    terms = _(
        "Expected is what the coach's own play averages. "
        "Luck is what the dice added or took away, roll by roll."
    )
    rows = (_row(index, decision) for index, decision in enumerate(mine.decisions))
    return h(
        "details.review-details",
        h("summary", _("Details"), **acting(FoldDetails())),
        _score_split(found),
        h("p.note", terms),
        _percentile_line(found, mine.score),
        expectation_chart(mine, width),
        bool(found.wins) and win_chart(found.wins, seat, found.record.start, width),
        h("h3", _("Decisions")),
        h("ol.decisions", rows) if found.is_graded else waiting(),
        id="review-details",
        open=unfolded,
    )


def _score_split(found: GameReview) -> Html:
    def row(seat: int) -> list[Child]:
        par, luck, mistakes = found.seats[seat].rounded()

        def term(name: str, points: float, text: str) -> Html:
            return h(
                "span", text, data_seat=seat, data_review=name, data_points=f"{points + 0:.2f}"
            )

        return [
            found.names[seat],
            term("par", par, number(par, 2)),
            term("luck", luck, number(luck, 2, signed=True)),
            term("mistakes", mistakes, number(-mistakes, 2)),
            h("b", f"= {number(found.seats[seat].score)}"),
        ]

    head = [_("Player"), _("Expected"), _("Luck"), _("Mistakes"), _("Score")]
    return h("div.identity", grid(head, map(row, range(len(found.seats)))))


def _percentile_line(found: GameReview, score: int) -> Child:
    if isinstance(found.game.origin, PositionGame) or not isinstance(found.table, SolvedTable):
        return None
    text = _(
        "A score of {score} beats {share} of games played perfectly for points.",
        score=number(score),
        share=percent(found.table.facts.share_below(score)),
    )
    return h("p", text)


def _row(index: int, decision: Decision) -> Html:
    row = button(
        f".decision.{decision.grade}",
        StepFrom(index),
        h("span.when", unseen(_("Round") + " "), decision.state.card.turns_played + 1),
        small_dice(decision.state.dice),
        h("span.made", icon("next"), move_label(decision.move)),
        h("span.grade", grade_name(decision)),
        _better(decision),
    )
    return h("li", row)


def _better(decision: Decision) -> Html:
    if decision.grade == "best":
        return NOTHING
    label = _("For points:") if decision.to_win else _("Better:")
    return join(
        h("span.better", label, " ", move_label(decision.best)),
        h("span.cost", number(-decision.lost, 2)),
    )

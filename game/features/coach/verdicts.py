"""A review's findings, in words. Figures are whole; the details have the decimals."""

from game.engine.rules import Rules
from game.engine.state import State
from game.features.coach.reasons import move_text, reason
from game.strategy.bonuses import Bonuses
from game.strategy.coach.review import Decision
from game.strategy.evaluators import evaluator
from game.ui.text.names import rolls_left_text
from game.ui.text.words import N_, _, ngettext
from game.ui.widgets.markup import Child, h

_GRADES = {
    "best": N_("Best"),
    "good": N_("Good"),
    "inaccuracy": N_("Small slip"),
    "mistake": N_("Mistake"),
    "blunder": N_("Big mistake"),
    "to-win": N_("Good gamble"),
}


def grade_name(decision: Decision) -> str:
    """A decision's grade."""
    return _(_GRADES[decision.grade])


def rough_points(points: float) -> str:
    """Points that were gained or lost on average, as a whole number."""
    if points < 1:
        return _("less than a point")
    return ngettext("about {n} point", "about {n} points", round(points))


def estimate_note(rules: Rules) -> Child:
    """That the coach's figures are estimates, where they are."""
    text = _("In this game the coach's figures are estimates.")
    return not evaluator(rules).is_exact and h("p.note", text)


def cost_text(decision: Decision) -> str:
    """What the move that was made cost."""
    return _("That choice cost {points}.", points=rough_points(decision.lost))


def situation(state: State) -> str:
    """When a decision was made."""
    round_text = _("Round {round}", round=state.card.turns_played + 1)
    return f"{round_text} · {rolls_left_text(state.rolls_left)}"


def decision_sentence(decision: Decision, bonuses: Bonuses | None) -> str:
    """Why the move, or another, is the best."""
    state, move = decision.state, decision.move
    if decision.grade == "best":
        return reason(bonuses, state, move)
    if decision.to_win:
        return _(
            "“{move}” gives up {points} for a better chance of winning.",
            move=move_text(state, move),
            points=rough_points(decision.lost),
        )
    return reason(bonuses, state, decision.best, move)

"""A review's findings, in words. Figures are whole; the details have the decimals."""

from game.engine.state import State
from game.features.coach.reasons import move_text, reason
from game.strategy.coach.review import Decision, SeatReview, verdict
from game.strategy.table import Table
from game.ui.text.names import rolls_left_text
from game.ui.text.words import N_, _, ngettext, number

_GRADES = {
    "best": N_("Best"),
    "good": N_("Good"),
    "inaccuracy": N_("Small slip"),
    "mistake": N_("Mistake"),
    "blunder": N_("Big mistake"),
    "to-win": N_("Good gamble"),
}
_VERDICTS = {
    "luck": N_("It came down to luck."),
    "play": N_("It came down to choices, not luck."),
    "mostly-luck": N_("Luck mattered more than choices."),
    "mostly-play": N_("Choices mattered more than luck."),
}


def grade_name(decision: Decision) -> str:
    """A decision's grade."""
    return _(_GRADES[decision.grade])


def rough_points(points: float) -> str:
    """Points that were gained or lost on average, as a whole number."""
    if points < 1:
        return _("less than a point")
    return ngettext("about {n} point", "about {n} points", round(points))


def cost_text(decision: Decision) -> str:
    """What the move that was made cost."""
    return _("That choice cost {points}.", points=rough_points(decision.lost))


def situation(state: State) -> str:
    """When a decision was made."""
    round_text = _("Round {round}", round=state.card.turns_played + 1)
    return f"{round_text} · {rolls_left_text(state.rolls_left)}"


def decision_sentence(decision: Decision, table: Table) -> str:
    """How good the move was, and why it or another is the best."""
    state, move = decision.state, decision.move
    if decision.grade == "best":
        return _("The best move.") + " " + reason(table, state, move)
    if decision.to_win:
        return _(
            "“{move}” gives up {points} for a better chance of winning.",
            move=move_text(state, move),
            points=rough_points(decision.lost),
        )
    return f"{cost_text(decision)} {reason(table, state, decision.best, move)}"


def own_story(seat: SeatReview, name: str | None) -> str:
    """What the dice and the choices did to one score. Without a `name` it is the reader's."""
    luck = _("The dice were just average.")
    if abs(seat.luck) >= 1:
        kind = (
            _("Good luck added {points}.") if seat.luck > 0 else _("Bad luck took away {points}.")
        )
        luck = kind.format(points=rough_points(abs(seat.luck)))
    if all(decision.grade == "best" for decision in seat.decisions):
        choices = _("Every choice was the best one.")
    else:
        line = _("{name}'s choices cost {points}.") if name else _("Your choices cost {points}.")
        choices = line.format(name=name, points=rough_points(seat.mistakes))
    return f"{choices} {luck}"


def outcome_story(
    seats: list[SeatReview], names: tuple[str, ...], seat: int, you: int | None
) -> str:
    """One seat against the best of the others, by name, and what made the difference."""
    others = [each for each in range(len(seats)) if each != seat]
    if not others:
        line = _("You scored {score}.") if seat == you else _("{name} scored {score}.")
        return line.format(name=names[seat], score=number(seats[seat].score))
    other = max(others, key=lambda each: seats[each].score)
    if other == you:
        seat, other = other, seat
    mine, theirs = seats[seat], seats[other]
    margin = mine.score - theirs.score
    if margin > 0:
        line = _("You beat {other} by {n}.") if seat == you else _("{name} beat {other} by {n}.")
    elif margin < 0:
        line = (
            _("You lost to {other} by {n}.") if seat == you else _("{name} lost to {other} by {n}.")
        )
    else:
        line = _("You drew with {other}.") if seat == you else _("{name} drew with {other}.")
    result = line.format(name=names[seat], other=names[other], n=number(abs(margin)))
    if not margin or mine.par != theirs.par:  # After an uneven start there is a third cause.
        return result
    found = verdict(mine, theirs) if margin > 0 else verdict(theirs, mine)
    return f"{result} {_(_VERDICTS[found])}"

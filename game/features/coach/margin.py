"""How a review opens: the result, and what it came from."""

from game.features.coach.verdicts import rough_points
from game.strategy.coach.review import Cause, SeatReview, margin_causes
from game.ui.text.words import _, number, with_capital
from game.ui.widgets.forms import sum_table
from game.ui.widgets.markup import Child, h


def opening(seats: list[SeatReview], names: tuple[str, ...], seat: int, you: int | None) -> Child:
    """One seat against the best of the others; or alone, against perfect play."""
    others = [each for each in range(len(seats)) if each != seat]
    if not others:
        return _alone(seats[seat], None if seat == you else names[seat])
    other = max(others, key=lambda each: seats[each].score)
    if other == you:
        seat, other = other, seat
    name, margin = None if seat == you else names[seat], seats[seat].score - seats[other].score
    causes = margin_causes(seats[seat], seats[other])
    words = {cause: _cause(cause, points, name, names[other]) for cause, points in causes.items()}
    rows = [(with_capital(words[cause]), number(causes[cause], signed=True)) for cause in causes]
    return [
        h("p.lead", h("b", _result(name, names[other], margin)), " ", _why(causes, words, margin)),
        sum_table(rows, (_("In all"), number(margin, signed=True))),
    ]


def _alone(seat: SeatReview, name: str | None) -> Child:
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
    line = _("{name} scored {score}.") if name else _("You scored {score}.")
    lead = line.format(name=name, score=number(seat.score))
    return [h("p.lead", h("b", lead)), h("p", f"{choices} {luck}")]


def _result(name: str | None, other: str, margin: int) -> str:
    if margin > 0:
        line = _("{name} beat {other} by {n}.") if name else _("You beat {other} by {n}.")
    elif margin < 0:
        line = _("{name} lost to {other} by {n}.") if name else _("You lost to {other} by {n}.")
    else:
        line = _("{name} drew with {other}.") if name else _("You drew with {other}.")
    return line.format(name=name, other=other, n=number(abs(margin)))


def _why(causes: dict[Cause, float], words: dict[Cause, str], margin: int) -> str:
    """The largest cause on the winner's side; and the largest of all, if that went against them."""
    if not margin:
        return _("Luck and choices cancelled out.")
    main = max(causes, key=lambda cause: causes[cause] * margin)
    against = min(causes, key=lambda cause: causes[cause] * margin)
    if abs(causes[against]) > abs(causes[main]):
        line = _("The biggest reason was {cause}, despite {other}.")
        return line.format(cause=words[main], other=words[against])
    return _("The biggest reason was {cause}.", cause=words[main])


def _cause(cause: Cause, points: float, name: str | None, other: str) -> str:
    """`points` count for the player called `name`, who is the reader if that is None."""
    match cause:
        case Cause.OWN_LUCK:
            return _luck(name, is_good=points >= 0)
        case Cause.OTHERS_LUCK:
            return _luck(other, is_good=points <= 0)
        case Cause.OWN_CHOICES:
            return _("{name}'s choices", name=name) if name else _("your choices")
        case Cause.OTHERS_CHOICES:
            return _("{name}'s choices", name=other)
        case Cause.START:
            return _("the uneven start")


def _luck(name: str | None, *, is_good: bool) -> str:
    if name:
        return (_("{name}'s good luck") if is_good else _("{name}'s bad luck")).format(name=name)
    return _("your good luck") if is_good else _("your bad luck")

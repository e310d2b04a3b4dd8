"""A review's findings, in words."""

from game.strategy.review import Decision, SeatReview, verdict
from game.ui.text.names import move_name
from game.ui.text.words import N_, _, number

_GRADES = {
    "best": N_("Best"),
    "good": N_("Good"),
    "inaccuracy": N_("Inaccuracy"),
    "mistake": N_("Mistake"),
    "blunder": N_("Blunder"),
    "to-win": N_("Played to win"),
}
_VERDICTS = {
    "luck": N_("Luck decided this game."),
    "play": N_("Better play decided this game."),
    "mostly-luck": N_("Luck decided this game, more than play."),
    "mostly-play": N_("Better play decided this game, more than luck."),
    "draw": N_("Luck and play cancelled out."),
}


def grade_name(decision: Decision) -> str:
    """A decision's grade."""
    return _(_GRADES[decision.grade])


def decision_sentence(decision: Decision) -> str:
    """The move, its grade and the better move."""
    facts = {"move": move_name(decision.move), "lost": number(decision.lost, 2)}
    if decision.grade == "best":
        return _("{move}: the best move.", **facts)
    if decision.to_win:
        return _("{move}: gives up {lost} points for a better chance of winning.", **facts)
    better, grade = move_name(decision.best), grade_name(decision)
    return _(
        "{grade}: {move} ({lost} points lost). Better: {better}.",
        grade=grade,
        better=better,
        **facts,
    )


def contest_verdict(winner: SeatReview, loser: SeatReview) -> tuple[str, str]:
    """Whether luck or play made the difference between two players, and by how much."""
    found = verdict(winner, loser)
    margins = _(
        "The winning margin of {margin} is {luck} from luck and {play} from play.",
        margin=number(winner.score - loser.score),
        luck=number(winner.luck - loser.luck, 1, signed=True),
        play=number(loser.mistakes - winner.mistakes, 1, signed=True),
    )
    return _(_VERDICTS[found]), "" if found == "draw" else margins

"""A costly decision, as a card."""

from game.features.coach.drills import Drill
from game.features.coach.reasons import compared, move_text, why
from game.features.coach.verdicts import situation
from game.strategy.bonuses import Bonuses
from game.strategy.coach.habits import Habit, habit_of
from game.strategy.coach.review import Decision
from game.ui.actions.codec import Action
from game.ui.text.habits import habit_name
from game.ui.text.words import _, number
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Html, button, h, unseen


def mistake_card(
    decision: Decision,
    bonuses: Bonuses | None,
    try_it: Action | None = None,
    *,
    with_habit: bool = False,
) -> Html:
    """The dice, the rolls left, the move, the better one and why; and perhaps the habit's drill."""
    state, move, best, lost, _to_win = decision
    cost = h("b.cost", unseen(_("Points lost") + " "), number(-max(lost, 1)))
    found = compared(bonuses, state, best, move) if bonuses else None
    habit = habit_of(state, move, best) if with_habit else None
    return h(
        "li.mistake-card",
        h("p.situation", small_dice(tuple(sorted(state.dice))), h("small", situation(state)), cost),
        h(
            "dl",
            h("div", h("dt", _("Played")), h("dd", move_text(state, move))),
            h("div.better", h("dt", _("Better")), h("dd", move_text(state, best))),
        ),
        h(
            "div.row",
            h("p", why(found) if found else None),
            try_it is not None and button(".pill", try_it, _("Try it")),
        ),
        habit and _habit(habit),
    )


def _habit(habit: Habit) -> Html:
    name = h("p", h("small", _("The habit behind it")), " ", h("b", habit_name(habit)))
    return h("div.row.habit", name, button(".pill", Drill(habit), _("Practise")))

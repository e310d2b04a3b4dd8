"""A costly decision, as a card."""

from game.features.coach.reasons import move_text, why
from game.features.coach.verdicts import situation
from game.strategy.coach.review import Decision
from game.strategy.table import Table
from game.ui.actions.codec import Action
from game.ui.text.words import _, number
from game.ui.widgets.icons import small_dice
from game.ui.widgets.markup import Html, button, h, unseen


def mistake_card(decision: Decision, table: Table, try_it: Action | None) -> Html:
    """The dice, the rolls left, the move, the better one and why."""
    state, move, best, lost, _to_win = decision
    cost = h("b.cost", unseen(_("Points lost") + " "), number(-max(lost, 1)))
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
            h("p", why(table, state, best, move)),
            try_it is not None and button(".pill", try_it, _("Try it")),
        ),
    )

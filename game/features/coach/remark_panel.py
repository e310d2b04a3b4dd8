"""What the coach says of a turn that has ended."""

from game.features.coach.actions import DismissRemark
from game.features.coach.reasons import reason
from game.features.coach.verdicts import cost_text, situation
from game.model.game import Game
from game.model.players import people_count
from game.strategy.bonuses import Bonuses
from game.strategy.coach.review import Decision
from game.ui.board.panels import panel
from game.ui.text.names import player_names
from game.ui.text.words import _
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Child, Html, button, h


def remark(game: Game, worst: Decision | None, bonuses: Bonuses | None) -> tuple[str, Html]:
    """As it is read out, and as it is shown. `worst` is the turn's costliest mistake."""
    players, seat = game.record.players, game.record.fillings[-1].seat
    lead = cost_text(worst) if worst else _("Well played: no mistake in that turn.")
    if people_count(players) > 1:
        lead = _("{name}: {text}", name=player_names(players, game.origin)[seat], text=lead)
    why = reason(bonuses, worst.state, worst.best, worst.move) if worst else ""
    shown: Child = h("b", lead)
    if worst:
        dice = small_dice(tuple(sorted(worst.state.dice)))
        shown = [h("span.situation", dice, " ", situation(worst.state)), " ", shown, " ", why]
    close = button(".plain-icon", DismissRemark(), icon("close"), aria_label=_("Dismiss"))
    return f"{lead} {why}".strip(), panel(h("div.said", h("p", shown), close))

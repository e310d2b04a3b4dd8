"""The banner that takes the place of the dice at the end."""

from game.engine.record import Record
from game.model.game import Game
from game.ui.actions.page import DialogName, OpenDialog
from game.ui.text.outcome import detail, headline
from game.ui.text.ranking import caveats
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h, join


def result(game: Game, shown: Record, *, record_broken: bool) -> Html:
    """The outcome, between buttons for the figures and for sharing."""
    notes = [detail(game, shown)]
    if record_broken:
        notes.append(_("New high score!"))
    notes += caveats(game)
    if game.mode.dated:
        figures = _opener(DialogName.DAILY_RESULT, "bars", _("Daily game"))
    else:
        figures = _opener(DialogName.STATISTICS, "bars", _("High scores"))
    return join(
        figures,
        h("div", h("h2", headline(game, shown)), h("p", " · ".join(notes))),
        _opener(DialogName.SHARE, "share", _("Share")),
    )


def _opener(dialog: DialogName, art: str, label: str) -> Html:
    return button(".round-button", OpenDialog(dialog), icon(art), aria_label=label, title=label)

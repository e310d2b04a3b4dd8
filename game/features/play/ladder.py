"""A rival as the ladder shows it."""

from game.engine.rules import Rules
from game.storage.stats.statistics import Tally
from game.ui.text.names import level_name
from game.ui.text.outcome import tally_line
from game.ui.text.rivals import rival_name, strength
from game.ui.text.words import _
from game.ui.widgets.badges import proper_name
from game.ui.widgets.faces import face
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, h, join


def rival_row(level: str, rules: Rules, tally: Tally | None) -> Html:
    """Its face, name and strength, and the player's record against it."""
    beaten = tally and tally.won > 0 and h("b.beaten", icon("check"), _("Beaten"))
    return join(
        face(level),
        h(
            "span.about",
            h(
                "span",
                h("b", proper_name(rival_name(level))),
                " ",
                h("span.rank", level_name(level, rules)),
                " ",
                beaten,
            ),
            " ",
            h("small", strength(level, rules)),
            " ",
            tally and h("small.record", _("You: {tally}", tally=tally_line(*tally))),
        ),
    )

"""Three rewards, each with a look of its own: the rarer, the larger."""

from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, h

_CONFETTI = 48
_SPARKS = 8


def bonus(lines: list[str]) -> Html:
    """A ribbon with a medal."""
    return h("div.moment.ribbon", h("p", icon("yahtzee"), h("b", " · ".join(lines))))


def all_alike(cheer: str) -> Html:
    """The word, letter by letter, in a burst of stars."""
    letters = h("p", (h("b", letter) for letter in cheer))
    return h("div.moment.burst", h("span.sparks", [h("i")] * _SPARKS), letters)


def win() -> Html:
    """Confetti over the whole table. The result card has the words."""
    return h("div.confetti", [h("i")] * _CONFETTI)

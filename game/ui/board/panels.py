"""The panel beside the card."""

from game.ui.actions.codec import Action
from game.ui.text.words import _
from game.ui.widgets.markup import Child, Html, button, h


def panel(*children: Child) -> Html:
    """A panel with any contents."""
    return h("section.panel", *children, aria_label=_("Coach"))


def asking(text: str, other: tuple[Action, str], main: tuple[Action, str]) -> Html:
    """A panel with a question and two answers, each an action and its label."""
    choices = h("div.choices", button(".pill", *other), button(".pill.strong", *main))
    return panel(h("p", text), choices)

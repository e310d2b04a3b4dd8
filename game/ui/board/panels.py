"""The panels that stand in the message's place."""

from game.ui.actions.codec import Action
from game.ui.board.view import Question
from game.ui.text.words import _
from game.ui.widgets.markup import Child, Html, button, h

Answer = tuple[Action, str]
"""A button's action and its label."""


def panel(*children: Child) -> Html:
    """A panel with any contents."""
    return h("section.panel", *children, aria_label=_("Coach"))


def asking(text: str, no: Answer, *others: Answer) -> Question:
    """A question. Its last answer says yes."""
    *quiet, yes = no, *others
    choices = h(
        "div.choices", (button(".pill", *each) for each in quiet), button(".pill.strong", *yes)
    )
    words = h("p", text, id="question")
    html = h("div.panel.question", words, choices, role="group", aria_labelledby="question")
    return Question(html, answers=tuple(action for action, _label in (no, *others)))
